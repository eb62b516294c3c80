# shellcheck shell=bash
# Finds or installs the tools for ./dev. They live in the user's cache folder, so a fresh clone reuses them.

CACHE="${THROUGHLINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/throughline}"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$CACHE/target}"
export PATH="$CACHE/tools/bin:$PWD/node_modules/.bin:$PATH"

step() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf 'dev: %s\n' "$@" >&2
  exit 1
}

# patiently SECONDS COMMAND...: shows that a long command is alive, and gives up on one that hangs.
patiently() {
  local limit=$1 started=$SECONDS reported=0 pid
  shift
  "$@" </dev/null &
  pid=$!
  # A background job ignores Ctrl-C, so pass it on.
  trap 'kill "$pid" 2>/dev/null; exit 130' INT TERM
  while kill -0 "$pid" 2>/dev/null; do
    sleep 0.2
    if ((SECONDS - started >= limit)); then
      kill "$pid" 2>/dev/null || true
      fail "gave up on '$*' after $limit s. Check the connection and run this again."
    elif ((SECONDS - started >= reported + 30)); then
      reported=$((SECONDS - started))
      echo "    $1 is still working ($reported s)" >&2
    fi
  done
  trap - INT TERM
  wait "$pid"
}

# alongside BACKGROUND FOREGROUND: runs two functions at once, since much of a build keeps only one core busy.
alongside() {
  "$1" &
  BACKGROUND_PID=$!
  trap 'kill "$BACKGROUND_PID" 2>/dev/null' EXIT
  "$2"
  wait "$BACKGROUND_PID"
  trap - EXIT
}

# is_current STAMP FILE: whether STAMP is a copy of FILE, made when it was last installed from.
is_current() { cmp -s "$1" "$2"; }

use_micromamba() {
  local prefix="$CACHE/env"
  if ! is_current "$prefix/.environment.yml" environment.yml; then
    step "Installing Rust, Trunk and Node with micromamba"
    rm -rf "$prefix"
    patiently 900 micromamba create --yes --quiet --prefix "$prefix" --file environment.yml
    cp environment.yml "$prefix/.environment.yml"
  fi
  # Activation sets the C compiler too. Its scripts read variables that may be unset.
  set +u
  eval "$(micromamba shell activate --shell bash --prefix "$prefix")"
  set -u
}

use_own_tools() {
  local missing=()
  if ! has cargo; then
    missing+=("Rust 1.95 or newer: install it with rustup")
  else
    local minor
    minor=$(rustc --version | cut -d. -f2)
    ((minor >= 95)) || missing+=("Rust 1.95 or newer (this is 1.$minor): run 'rustup update stable'")
    [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]] ||
      missing+=("Rust's wasm target: run 'rustup target add wasm32-unknown-unknown'")
  fi
  has cc || missing+=("a C compiler named cc, for linking")
  if ! has worker-build && [[ $OSTYPE == linux* ]] && ! pkg-config --exists openssl 2>/dev/null; then
    missing+=("pkg-config and OpenSSL's headers, to compile worker-build")
  fi
  if ! has node || ! has npm || ! node -e 'require("node:sqlite")' 2>/dev/null; then
    missing+=("Node 22.13 or newer, with npm")
  fi
  if ((${#missing[@]})); then
    fail "these are missing:" "${missing[@]/#/  - }" "Or put micromamba on PATH, and ./dev installs all of them."
  fi
}

need_toolchain() {
  mkdir -p "$CACHE" "$CARGO_TARGET_DIR"
  if has micromamba; then use_micromamba; else use_own_tools; fi
  if ! is_current node_modules/.installed-from package-lock.json; then
    step "Installing npm packages"
    patiently 900 npm ci --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed-from
  fi
  if ! cargo fetch --locked --offline --quiet 2>/dev/null; then
    step "Downloading crates"
    patiently 900 cargo fetch --locked
  fi
  # Cargo judges freshness by file times, so it could take another checkout's build of our crates for this one's.
  if [[ $(cat "$CARGO_TARGET_DIR/.checkout" 2>/dev/null) != "$PWD" ]]; then
    find "$CARGO_TARGET_DIR" -maxdepth 4 -type d -path '*/.fingerprint/throughline-*' -prune -exec rm -rf {} +
    echo "$PWD" >"$CARGO_TARGET_DIR/.checkout"
  fi
}

# cargo_tool COMMAND VERSION SOURCE...: compiles a tool, with the versions in its lock file, unless that version is at hand.
cargo_tool() {
  if [[ $("$1" --version 2>/dev/null) != *"$2"* ]]; then
    step "Compiling $1 $2 (a minute or two, once)"
    # Nothing that makes the compiling slower: these tools run for seconds.
    CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 patiently 2400 cargo install --quiet --debug --force --locked \
      --root "$CACHE/tools" --target-dir "$CACHE/tools/build" "${@:3}"
    rm -rf "$CACHE/tools/build"
    hash -r
  fi
}

need_wasm_tools() {
  cargo_tool trunk 0.21.14 trunk@0.21.14
  # The command must match the crate exactly.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  cargo_tool wasm-bindgen "$version" --path .dev/wasm-bindgen
  [[ $(wasm-bindgen --version) == *"$version"* ]] || fail "set .dev/wasm-bindgen/Cargo.toml to wasm-bindgen $version."
}

need_edge_tools() {
  need_wasm_tools
  cargo_tool worker-build 0.8.7 worker-build@0.8.7
  # Without these, worker-build downloads copies of its own.
  WASM_BINDGEN_BIN=$(command -v wasm-bindgen) WASM_OPT_BIN=$(command -v wasm-opt) ESBUILD_BIN=$(command -v esbuild)
  export WASM_BINDGEN_BIN WASM_OPT_BIN ESBUILD_BIN
}

need_linters() {
  has shellcheck || fail "shellcheck is missing: install it with your package manager."
  cargo fmt --version >/dev/null 2>&1 || fail "rustfmt is missing: run 'rustup component add rustfmt'."
  cargo clippy --version >/dev/null 2>&1 || fail "clippy is missing: run 'rustup component add clippy'."
}

find_chromium() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(node -p 'require("@playwright/test").chromium.executablePath()' 2>/dev/null)"; do
    if [[ -n $candidate ]] && has "$candidate"; then
      CHROMIUM=$(command -v "$candidate")
      export CHROMIUM
      return
    fi
  done
  return 1
}

apt_install() {
  patiently 300 apt-get update -qq
  patiently 1200 env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

need_chromium() {
  if ! find_chromium; then
    step "Installing Chromium"
    if has apt-get && ((EUID == 0)); then
      apt_install chromium chromium-headless-shell
    else
      patiently 600 playwright install chromium --no-shell || true
    fi
    find_chromium || fail "Chromium is missing: install it, or set CHROMIUM to the path of Chrome or Chromium."
  fi
  # Chinese and Japanese are set in the system's fonts. With none, the audit would measure empty boxes.
  if has apt-get && ((EUID == 0)) && has fc-list && [[ -z $(fc-list :lang=ja) ]]; then
    step "Installing fonts for Chinese and Japanese"
    apt_install fonts-noto-cjk
  fi
  if has chromium-headless-shell; then export CHROMIUM_SHELL=${CHROMIUM_SHELL:-$(command -v chromium-headless-shell)}; fi
}

need_other_browsers() {
  need_chromium
  local packages=()
  has chromedriver || packages+=(chromium-driver)
  has firefox || has firefox-esr || packages+=(firefox-esr)
  has WebKitWebDriver || packages+=(webkit2gtk-driver)
  { has xvfb-run && has xauth; } || packages+=(xvfb xauth)
  if ((${#packages[@]})); then
    { has apt-get && ((EUID == 0)); } || fail "install these, by Debian's names: ${packages[*]}"
    step "Installing ${packages[*]}"
    apt_install "${packages[@]}"
  fi
  export PATH="$PATH:$CACHE/gecko/bin"
  if ! has geckodriver; then
    has micromamba || fail "geckodriver is missing: install it, or put micromamba on PATH."
    patiently 300 micromamba create --yes --quiet --prefix "$CACHE/gecko" --channel conda-forge geckodriver
  fi
}
