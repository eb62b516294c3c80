# shellcheck shell=bash
# The trainer of the bots' weights, which is the project's only Python, and the check of the networks on Arm.

TRAINER=engine/tuning

need_trainer() {
  export PYTHONPYCACHEPREFIX="$CACHE/python"
  if ! has micromamba; then
    PYTHON=python3
    "$PYTHON" -c 'import mypy, numpy, pytest, ruff, safetensors, torch' 2>/dev/null ||
      fail "python3 lacks some of the packages in $TRAINER/environment.yml: install them, or put micromamba on PATH."
    return
  fi
  local prefix="$CACHE/training"
  PYTHON="$prefix/bin/python"
  if ! is_current "$prefix/.environment.yml" "$TRAINER/environment.yml"; then
    step "Installing PyTorch with micromamba"
    rm -rf "$prefix"
    patiently 1800 micromamba create --yes --quiet --prefix "$prefix" --file "$TRAINER/environment.yml"
    cp "$TRAINER/environment.yml" "$prefix/.environment.yml"
  fi
}

# Paths in its arguments are from where ./dev was called.
train() {
  need_trainer
  cargo build --quiet --release --package throughline-cli
  export PYTHONPATH="$PWD/$TRAINER"
  # PyTorch frees and takes back megabytes on every step, and glibc would hand them to the system each time.
  export MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000
  cd "$CALLED_FROM" || exit
  exec "$PYTHON" -m trainer --engine "$CARGO_TARGET_DIR/release/throughline" "$@"
}

# It needs the command's debug build.
check_trainer() {
  need_trainer
  step "The trainer"
  (
    cd "$TRAINER" || exit
    "$PYTHON" -m ruff format --no-cache --quiet --diff .
    "$PYTHON" -m ruff check --no-cache --quiet .
    "$PYTHON" -m mypy --cache-dir "$CACHE/mypy" --no-error-summary
    THROUGHLINE="$CARGO_TARGET_DIR/debug/throughline" OMP_NUM_THREADS=1 "$PYTHON" -m pytest --quiet -p no:cacheprovider
  )
}

# The networks' own tests, built for Arm and run under emulation. On an Arm machine, the native tests already use NEON.
test_neon() {
  local target=aarch64-unknown-linux-gnu
  [[ $(uname -sm) == "Linux x86_64" ]] || return 0
  if ! has qemu-aarch64 || ! has aarch64-linux-gnu-gcc; then
    local packages=(qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
    { has apt-get && ((EUID == 0)); } || fail "install these, by Debian's names: ${packages[*]}"
    step "Installing ${packages[*]}"
    apt_install --no-install-recommends "${packages[@]}"
  fi
  local cargo=(cargo) prefix="$CACHE/arm"
  if has micromamba; then
    # The last Rust for which conda-forge has this target.
    [[ -d $prefix/lib/rustlib/$target ]] ||
      patiently 900 micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge rust=1.94.0 "rust-std-$target=1.94.0"
    cargo=(env "RUSTC=$prefix/bin/rustc" cargo)
  elif [[ ! -d $(rustc --print sysroot)/lib/rustlib/$target ]]; then
    fail "Rust's Arm target is missing: run 'rustup target add $target'."
  fi
  step "The networks on NEON"
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
    "${cargo[@]}" test --quiet --ignore-rust-version --target "$target" --target-dir "$CARGO_TARGET_DIR/arm" -p throughline-network
}
