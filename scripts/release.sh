#!/bin/sh
# Builds dist/wordlight-VERSION-TARGET.tar.gz with its checksum, and prints the archive's path.
# The archive is unpacked outside the checkout and played before it counts as built.
# Arguments go to `cargo build`, such as `--features metal`.
set -eu
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

fail() {
    echo "error: $1" >&2
    exit 1
}

# With no RUSTFLAGS, the binary asks for nothing beyond the target's baseline instructions.
RUSTFLAGS='' cargo build --release --locked --package wordlight "$@" >&2
target=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
binary=$target/release/wordlight
name=$("$binary" --version | tr ' ' -)-$(rustc --print host-tuple)
archive=dist/$name.tar.gz

stage=$scratch/stage/$name
mkdir -p "$stage/completions" dist
cp -R "$binary" README.md LICENSE-* docs "$stage"
"$binary" completions bash >"$stage/completions/wordlight.bash"
"$binary" completions zsh >"$stage/completions/_wordlight"
"$binary" completions fish >"$stage/completions/wordlight.fish"
tar -czf "$scratch/archive.tar.gz" -C "$scratch/stage" "$name"

tar -xzf "$scratch/archive.tar.gz" -C "$scratch"
: >"$scratch/output"
(cd "$scratch" && HF_HOME=hf exec "$name/wordlight" play --port 0 --no-open --data-dir data >output) &
server=$!
until address=$(grep -o 'http://[0-9.:]*' "$scratch/output"); do
    kill -0 "$server" 2>/dev/null || { server=; fail "the unpacked game did not start"; }
    sleep 1
done

# expect WORDS PATH [JSON]
expect() {
    curl --silent --show-error --fail --noproxy '*' ${3:+--data "$3"} "$address$2" >"$scratch/reply"
    grep -q "$1" "$scratch/reply" || fail "the unpacked game's answer to $2 lacks $1"
}
expect '<title>Wordlight' /
expect import /js/main.js
expect '"turn":0' /api/v1/campaigns '{"mode":{"type":"quick_skirmish","level":1},"heroes":[{"name":"Ada","class":"poet"}],"seed":1}'
expect '"turn":1' /api/v1/campaigns/1/choose '{"turn":0,"choice":{"type":"defend"}}'

mv "$scratch/archive.tar.gz" "$archive"
(cd dist && { sha256sum "$name.tar.gz" 2>/dev/null || shasum -a 256 "$name.tar.gz"; } >"$name.tar.gz.sha256")
echo "$archive"
