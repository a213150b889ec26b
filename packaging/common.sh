# shellcheck shell=bash disable=SC2034
# What each platform's `package` script shares. They run from the top of the repository.

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
builds=${CARGO_TARGET_DIR:-target}
packages=${KARST_PACKAGES:-target/packages}
mkdir -p "$packages"
packages=$(cd "$packages" && pwd)
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

# add_licences FOLDER TARGET: Karst's licences, and those of the crates and fonts that it links.
add_licences() {
    cp LICENSE-APACHE LICENSE-MIT "$1"
    local name release terms
    local tree=(cargo tree --locked --target "$2" --prefix none --format '{p} {l}')
    {
        "${tree[@]}" --edges normal,no-proc-macro
        # The build script cuts the fonts, so their crates are not among those.
        "${tree[@]}" --edges build --depth 1 | grep '^damascene-fonts-inter '
        cargo tree --locked --target x86_64-unknown-none --no-default-features --depth 1 --prefix none |
            sed -n 's/^\(mplusfonts-macros [^ ]*\).*/\1 OFL-1.1, for the font M PLUS 1/p'
    } |
        sed -e '/^karst /d' -e 's/ (\*)$//' | sort -u |
        while read -r name release terms; do
            printf '\n==== %s %s: %s\n\n' "$name" "$release" "$terms"
            find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${release#v}" -maxdepth 2 -type f \
                \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
        done >"$1/THIRD-PARTY.txt"
}
