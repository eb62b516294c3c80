# shellcheck shell=bash
# Builds the static site and the edge worker, when their sources have changed.

EDGE_BUILD=sync-worker/edge/build
# Where the site's programs gather before web/site assembles it.
STAGE=$CARGO_TARGET_DIR/stage
WASM_FEATURES=(--enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types --enable-multivalue --enable-sign-ext --enable-mutable-globals)

# digest PATH...: changes when the toolchain or a source file under these paths does.
digest() {
  find Cargo.toml Cargo.lock package-lock.json environment.yml "$@" -type f \
    -not -path '*/tests/*' -not -path "$EDGE_BUILD/*" -print0 | LC_ALL=C sort -z | xargs -0 cksum | cksum
}

site_tool() { cargo run --quiet --package throughline-site -- "$@"; }

# Trunk's bot is the one that every browser can run. This one uses SIMD.
build_fast_bot() {
  local profile=$1 folder=$2 name=throughline-ai-worker-simd
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Ctarget-feature=+simd128 patiently 3600 cargo build --quiet \
    --package throughline-ai-worker --profile "$profile" --target wasm32-unknown-unknown --target-dir "$CARGO_TARGET_DIR/simd"
  wasm-bindgen --target no-modules --no-typescript --out-dir "$STAGE" --out-name "$name" \
    "$CARGO_TARGET_DIR/simd/wasm32-unknown-unknown/$folder/throughline-ai-worker.wasm"
  if [[ $profile == web ]]; then
    wasm-opt -O3 --enable-simd "${WASM_FEATURES[@]}" "$STAGE/${name}_bg.wasm" -o "$STAGE/${name}_bg.wasm"
  fi
}

# One program, which is then split into ui_bg.wasm and the chunks that the route table names.
build_page() {
  local profile=$1 folder=$2 split=$CARGO_TARGET_DIR/split wasm
  patiently 3600 cargo rustc --quiet --package throughline-shell --crate-type cdylib --profile "$profile" \
    --target wasm32-unknown-unknown -- -Clink-args=--emit-relocs
  rm -rf "$split"
  mkdir -p "$split" "$STAGE/page"
  site_tool split "$CARGO_TARGET_DIR/wasm32-unknown-unknown/$folder/throughline_shell.wasm" "$split"
  wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle --out-dir "$split" "$split/ui.wasm"
  rm "$split/ui.wasm"
  esbuild "$split/ui.js" --bundle --minify --format=esm --inject:web/shell/page/streaming.js \
    --outfile="$STAGE/page/ui.js" --log-level=warning
  for wasm in "$split"/*.wasm; do
    if [[ $profile == web ]]; then
      # The lowest kilobyte is the far end of the stack, so small offsets may be folded into loads and stores.
      wasm-opt --quiet -Oz --low-memory-unused --strip-producers --strip-debug "${WASM_FEATURES[@]}" "$wasm" -o "$wasm"
    fi
    cp "$wasm" "$STAGE/page"
  done
}

# build_site [--quick]
build_site() {
  local kind=production profile=web folder=web flags=(--release) stamp
  if [[ ${1:-} == --quick ]]; then kind=quick profile=dev folder=debug flags=(--release=false); fi
  stamp="$kind $(digest Trunk.toml .dev/build.sh engine web sw static) $(cksum <<<"${THROUGHLINE_SERVER:-} ${THROUGHLINE_URL:-}")"
  if [[ -f dist/sw.js && $(cat dist/.sources 2>/dev/null) == "$stamp" ]]; then return; fi
  need_wasm_tools
  step "Building the $kind site (some minutes the first time)"
  patiently 3600 trunk build "${flags[@]}" --dist "$STAGE"
  build_fast_bot "$profile" "$folder"
  build_page "$profile" "$folder"
  esbuild web/shell/page/boot.js "$STAGE/throughline-sw.js" --minify --allow-overwrite --outdir="$STAGE" \
    --entry-names='[name]' --log-level=warning
  site_tool assemble "$STAGE" dist
  echo "$stamp" >dist/.sources
}

build_edge() {
  local stamp
  stamp=$(digest engine/{ai,fair,protocol,rules} sync-worker/service sync-worker/edge)
  if [[ $(cat "$EDGE_BUILD/.sources" 2>/dev/null) == "$stamp" ]]; then return; fi
  need_edge_tools
  step "Building the edge worker"
  (cd sync-worker/edge && patiently 3600 worker-build --profile web)
  echo "$stamp" >"$EDGE_BUILD/.sources"
}
