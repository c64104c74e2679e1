#!/usr/bin/env bash
# Checks that the crates work outside the checkout: the command line installed from its packages, and
# from a git URL, which sees only what is committed.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
installing=${CARGO_TARGET_DIR:-$checkout/target}/installing
packages=(--package nonet-engine --package nonet-scan --package nonet-cli)

# installs NAME CARGO_ARGUMENT...
installs() {
  say "Installing nonet from a $1"
  local nonet=$outside/$1/bin/nonet
  # Cargo would take the crates of an earlier commit from git for this one's.
  cargo clean --quiet --manifest-path "$checkout/Cargo.toml" --target-dir "$installing" "${packages[@]}"
  cargo install --quiet --debug --locked --root "$outside/$1" --target-dir "$installing" "${@:2}" \
    --config profile.dev.package.nonet-engine.opt-level=0
  [[ $("$nonet" generate --level beginner --seed 1 | "$nonet" count) == 1 ]] || fail "nonet made no proper puzzle"
  [[ $("$nonet" scan "$checkout/crates/scan/tests/pictures/four.png") == 1.....2..3.....4 ]] || fail "nonet read no picture"
  [[ $("$nonet" --help) == *Examples* ]] || fail "nonet --help has no examples"
  [[ $("$nonet" licences) == *clap*"Permission is hereby granted"* ]] || fail "nonet prints no licences"
  [[ $("$nonet" completions bash) == *generate* ]] || fail "nonet completes no commands"
}

say "Comparing the command's licences with its dependencies"
cargo run --quiet --package nonet-site -- command-licences "$outside/licences.txt"
cmp -s "$outside/licences.txt" crates/cli/licences.txt ||
  fail "they differ. Run: cargo run --package nonet-site -- command-licences crates/cli/licences.txt"

say "Packaging the crates"
# Installing them is the check that they build.
cargo package --quiet --locked --allow-dirty --no-verify --target-dir "$installing" "${packages[@]}"
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
patches=()
for crate in nonet-engine nonet-scan nonet-cli; do
  tar -xzmf "$installing/package/$crate-$version.crate" -C "$outside"
  [[ -s $outside/$crate-$version/LICENSE ]] || fail "$crate is packaged without its licence"
  [[ $crate == nonet-cli ]] || patches+=(--config "patch.crates-io.$crate.path='$outside/$crate-$version'")
done

cd "$outside"
# The patches stand in for a registry that has the other two.
cargo update --quiet --offline --manifest-path "nonet-cli-$version/Cargo.toml" "${patches[@]}" nonet-engine nonet-scan
installs package --path "nonet-cli-$version" "${patches[@]}"
installs repository --git "file://$checkout" nonet-cli
