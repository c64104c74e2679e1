# shellcheck shell=bash
# Shared by the scripts. Each need_* function uses a tool that is installed, or else fetches it into
# a cache of the user's: NONET_CACHE, by default ~/.cache/nonet.

cache=${NONET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/nonet}
cargo_home=${CARGO_HOME:-$HOME/.cargo}
# Whatever is in the cache is there because nothing installed would do, so it comes first.
PATH=$cache/bin:$cache/conda/bin:$cache/node/bin:$PATH:$cargo_home/bin
# Trunk takes only "true" or "false".
[[ -z ${NO_COLOR-} ]] || export NO_COLOR=true

# The commit whose API, links and stored data every later one must honour.
first_release=11d96b3

say() { echo "==> $*" >&2; }

fail() {
  echo "error: $*" >&2
  exit 1
}

installed() { command -v "$1" >/dev/null; }

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }

# at_least TOOL VERSION
at_least() {
  installed "$1" && printf '%s\n' "$2" "$(version_of "$1")" | sort -V -C
}

from_conda() {
  installed micromamba || return
  say "Fetching $* from conda-forge into $cache/conda"
  local verb=create
  [[ ! -d $cache/conda/conda-meta ]] || verb=install
  micromamba "$verb" --yes --quiet --root-prefix "$cache/mamba" --prefix "$cache/conda" \
    --override-channels --channel conda-forge "$@" >&2 && hash -r
}

# Unoptimised, since these tools take far longer to compile than to run.
from_cargo() {
  say "Compiling $1 into $cache/bin. This takes some minutes, once."
  CARGO_PROFILE_DEV_DEBUG=false CARGO_TARGET_DIR=$cache/build \
    cargo install --debug --force --root "$cache" "$@" >&2 || fail "could not install $1"
  rm -rf "$cache/build"
  hash -r
}

from_npm() {
  need_node
  say "Fetching $1 with npm into $cache"
  npm install --global --prefix "$cache" --no-audit --no-fund --loglevel error "$1" >&2 || fail "could not install $1"
  hash -r
}

# Only root installs into the system. The scripts never ask for a password.
from_apt() {
  ((EUID == 0)) && installed apt-get || return
  say "Installing $* with apt-get"
  apt-get update -qq >&2 &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >&2
}

has_history() { git cat-file -e "$first_release^{commit}" 2>/dev/null; }

need_history() { has_history || fail "this copy lacks the first release. Clone it with git, or run: git fetch --unshallow"; }

need_rust() {
  installed cargo || fail "Nonet needs Rust. Install it from https://rustup.rs"
  installed cc || from_apt build-essential || fail "Rust needs a C compiler to link with. Install gcc or clang."
  local version
  version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  at_least rustc "$version" || fail "Nonet needs Rust $version or later. Run: rustup update"
  if [[ ! -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; then
    say "Adding Rust's WebAssembly target"
    rustup target add wasm32-unknown-unknown
  fi
}

need_site_tools() {
  need_rust
  at_least trunk 0.21 || from_conda trunk=0.21.14 || from_cargo trunk@0.21.14 --locked
  at_least wasm-opt 116 || from_conda binaryen=121 || from_cargo wasm-opt@0.116.1 --locked
  at_least esbuild 0.25 || from_conda esbuild=0.28.0 || from_npm esbuild@0.28.0
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(version_of wasm-bindgen) == "$version" ]] ||
    from_cargo "wasm-bindgen-cli@$version" --bin wasm-bindgen --no-default-features
  # The typeface is one of them.
  need_node_packages
  # Trunk runs Cargo offline.
  cargo fetch --locked
}

# from_archive URL FOLDER [TAR_ARGUMENT...]
from_archive() {
  say "Fetching $1 into $2"
  mkdir -p "$2"
  curl -fsSL "$1" | tar -xz -C "$2" "${@:3}" && hash -r
}

# platform NAME_FOR_X86_64 SEPARATOR
platform() {
  echo "$(uname -s | tr '[:upper:]' '[:lower:]')$2$(uname -m | sed "s/x86_64/$1/; s/aarch64/arm64/")"
}

node_from_its_site() {
  local version=v22.14.0
  from_archive "https://nodejs.org/dist/$version/node-$version-$(platform x64 -).tar.gz" "$cache/node" --strip-components 1
}

actionlint_from_its_site() {
  local version=1.7.7 releases=https://github.com/rhysd/actionlint/releases/download
  from_archive "$releases/v$version/actionlint_${version}_$(platform amd64 _).tar.gz" "$cache/bin" actionlint
}

need_node() {
  { at_least node 20.19 && installed npm; } || from_conda nodejs=22 || node_from_its_site ||
    fail "install Node.js 20.19 or later, with npm"
}

need_node_packages() {
  need_node
  if ! cmp -s package-lock.json node_modules/.installed-from; then
    say "Installing the typeface and the test packages into node_modules"
    npm ci --no-audit --no-fund --loglevel error >&2
    cp package-lock.json node_modules/.installed-from
  fi
}

# Unpacks Debian's Chromium, and the libraries that the system lacks for it, without being root.
chromium_from_debs() {
  grep -qsx ID=debian /etc/os-release || return
  local root=$cache/chromium deb
  local apt=(apt-get -qq -o "Dir::State::Lists=$root/lists" -o "Dir::Cache=$root/apt" -o Debug::NoLocking=true)
  say "Unpacking Debian's Chromium into $root"
  mkdir -p "$root/lists/partial" "$root/apt/archives/partial" "$cache/bin"
  "${apt[@]}" update >&2 || return
  "${apt[@]}" install --download-only --reinstall --no-install-recommends chromium chromium-common fonts-dejavu-core >&2 || return
  for deb in "$root"/apt/archives/*.deb; do dpkg -x "$deb" "$root" || return; done
  rm -rf "$root/lists" "$root/apt"
  echo "<fontconfig><dir>/usr/share/fonts</dir><dir>$root/usr/share/fonts</dir><cachedir>$root/fonts</cachedir></fontconfig>" >"$root/fonts.conf"
  cat >"$cache/bin/chromium" <<END
#!/bin/sh
libraries="$root/usr/lib/$(uname -m)-linux-gnu"
export LD_LIBRARY_PATH="\$libraries:\$libraries/pulseaudio:$root/lib/$(uname -m)-linux-gnu" FONTCONFIG_FILE="$root/fonts.conf"
exec "$root/usr/lib/chromium/chromium" "\$@"
END
  chmod +x "$cache/bin/chromium"
}

# tests/support/browser.js looks in the same places.
need_chromium() {
  if [[ -n ${CHROMIUM-} ]] || installed chromium || installed chromium-browser || installed google-chrome; then
    return
  fi
  # Ubuntu's package only points to a snap.
  { grep -qsx ID=debian /etc/os-release && from_apt chromium fonts-dejavu-core; } || chromium_from_debs || {
    say "Fetching Playwright's Chromium"
    npx playwright install --only-shell chromium
  } || fail "the tests need Chromium. Install it, or name it in CHROMIUM."
}

need_firefox_and_webkit() {
  { installed firefox && installed geckodriver; } || from_conda firefox geckodriver ||
    fail "install Firefox and geckodriver"
  { installed WebKitWebDriver && installed xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth ||
    fail "install WebKitWebDriver and xvfb-run: on Debian, webkit2gtk-driver, xvfb and xauth"
}

# Readies Trunk to build for release.
prepare_release() {
  need_site_tools
  # Page and worker compare this before they talk.
  NONET_BUILD=$(find Cargo.toml Cargo.lock src crates/*/src crates/engine/words -type f -exec cksum {} + | LC_ALL=C sort | cksum | cut -d ' ' -f 1)
  export NONET_BUILD
  # Cargo adds this variable to the flags in .cargo/config.toml, which RUSTFLAGS would replace.
  # Panics name their source files, and the flags keep this machine's folders out of those names.
  local remaps=("$cargo_home=cargo") flags=() remap library
  library=$(rustc --print sysroot)/lib/rustlib/src
  [[ ! -d $library ]] || remaps+=("$library=rustc")
  for remap in "${remaps[@]}"; do
    # The variable cannot hold a path with a space in it.
    [[ $remap == *[[:space:]]* ]] || flags+=("--remap-path-prefix=$remap")
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=${flags[*]-}
  unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
}

# Each version reads only some versions of rustdoc's output, so this one changes with Rust's.
need_semver_checks() {
  local version=0.51.0
  # Its manifest would optimise its 300 dependencies even in a debug build.
  [[ $(version_of cargo-semver-checks) == "$version" ]] ||
    from_cargo "cargo-semver-checks@$version" --locked --config 'profile.dev.package."*".opt-level=0'
}
