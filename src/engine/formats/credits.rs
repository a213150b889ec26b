//! What a puzzle is called, and who set it.

use super::text;

/// Either may be empty. They come from strangers, so they are only ever shown as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Credits {
    pub title: String,
    pub author: String,
}

impl Credits {
    /// In characters.
    pub const LONGEST: usize = 80;

    /// Makes each one short line, in whatever script it is written.
    pub fn new(title: &str, author: &str) -> Self {
        Self {
            title: one_line(title),
            author: one_line(author),
        }
    }

    /// Takes from `other` whichever of the two is missing.
    pub fn fill_from(&mut self, other: &Self) {
        for (own, theirs) in [
            (&mut self.title, &other.title),
            (&mut self.author, &other.author),
        ] {
            if own.is_empty() {
                own.clone_from(theirs);
            }
        }
    }
}

fn one_line(text: &str) -> String {
    let text = text::printable(text).replace(['\u{61c}', '\u{200e}', '\u{200f}', '\u{feff}'], "");
    let words: Vec<&str> = text.split_whitespace().collect();
    let line: String = words.join(" ").chars().take(Credits::LONGEST).collect();
    line.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_one_short_line_in_any_script() {
        let credits = Credits::new(" 洞窟\r\n\u{1b}[2J №\u{202e}1\u{200f} ", &"é ".repeat(99));
        assert_eq!(credits.title, "洞窟 [2J № 1");
        assert_eq!(credits.author, ["é"; 40].join(" "));
        assert_eq!(Credits::new(&credits.title, &credits.author), credits);
    }
}
