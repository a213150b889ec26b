//! Techniques in files, by id. Reading one takes the tables of all the genres.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::engine::deducer::Technique;
use crate::engine::puzzle::Genre;

fn every_technique() -> impl Iterator<Item = Technique> {
    let tables = Genre::ALL.map(|genre| genre.techniques().table);
    tables.into_iter().flatten().copied()
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Technique", 0, self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// In RON an id is a bare name, not a string.
        #[derive(Deserialize)]
        #[serde(field_identifier)]
        enum Id {
            Any(String),
        }
        let Id::Any(id) = Id::deserialize(deserializer)?;
        let found = every_technique().find(|technique| technique.id() == id);
        found.ok_or_else(|| de::Error::custom(format!("there is no technique `{id}`")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_id_names_one_technique_in_ron_and_json() {
        let all = Vec::from_iter(every_technique());
        let (ron, json) = (ron::to_string(&all), serde_json::to_string(&all));
        let (ron, json) = (ron.unwrap(), json.unwrap());
        assert!(ron.contains("r#full-view,cap,") && json.contains(r#""full-view","cap""#));
        assert_eq!(ron::from_str::<Vec<Technique>>(&ron).unwrap(), all);
        assert_eq!(serde_json::from_str::<Vec<Technique>>(&json).unwrap(), all);
        assert!(ron::from_str::<Technique>("guess").is_err());
    }

    #[test]
    fn every_table_is_in_order_of_rank() {
        for genre in Genre::ALL {
            assert!(genre.techniques().all().is_sorted(), "{genre}");
        }
    }
}
