# shellcheck shell=bash
# Packs what has been built into an archive that needs nothing but Node.

# make_package ARCHIVE
make_package() {
  local stage folder
  stage=$(mktemp -d)
  folder=$stage/throughline
  mkdir -p "$folder"/{node_modules/@cloudflare,sync-worker/edge/build}
  cp -R dist LICENSE "$folder"
  cp -R docs "$folder"
  cp sync-worker/{*.js,*.capnp,wrangler.toml} "$folder/sync-worker"
  cp "$EDGE_BUILD"/{index.js,index_bg.wasm} "$folder/$EDGE_BUILD"
  cp -R node_modules/@cloudflare/workerd-* "$folder/node_modules/@cloudflare"
  # Its bin folder is a second copy of the program.
  mkdir "$folder/node_modules/workerd"
  cp -R node_modules/workerd/{lib,package.json} "$folder/node_modules/workerd"
  cp sync-worker/package-readme.md "$folder/README.md"
  node -p 'JSON.stringify({ private: true, type: "module", dependencies: require("./package.json").dependencies }, null, 2)' \
    >"$folder/package.json"
  tar -czf "$1" -C "$stage" throughline
  rm -rf "$stage"
  echo "Made $1"
}
