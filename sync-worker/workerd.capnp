# Runs the site and the edge worker on one machine. `./dev play` gives the address and the two folders.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "edge", worker = .edge),
    (name = "site", disk = ()),
    (name = "data", disk = (writable = true)),
    # The worker calls nothing outside.
    (name = "internet", network = (allow = [])),
  ],
  sockets = [(name = "http", http = (), service = "edge")],
);

const edge :Workerd.Worker = (
  modules = [
    (name = "index.js", esModule = embed "edge/build/index.js"),
    (name = "index_bg.wasm", wasm = embed "edge/build/index_bg.wasm"),
  ],
  compatibilityDate = "2026-12-01",
  # A unique key names its folder and its objects' files, so changing one abandons that data.
  durableObjectNamespaces = [
    (className = "Account", uniqueKey = "accounts", enableSql = true),
    (className = "Directory", uniqueKey = "directory", enableSql = true),
    (className = "Throttle", uniqueKey = "throttle", enableSql = true),
    (className = "Hasher", uniqueKey = "hashers", enableSql = true),
    (className = "Queue", uniqueKey = "queues", enableSql = true),
    (className = "Match", uniqueKey = "matches", enableSql = true),
    (className = "Ladder", uniqueKey = "ladders", enableSql = true),
    (className = "Gallery", uniqueKey = "galleries", enableSql = true),
    (className = "Thinker", uniqueKey = "thinkers", enableSql = true),
  ],
  durableObjectStorage = (localDisk = "data"),
  bindings = [
    (name = "ACCOUNTS", durableObjectNamespace = "Account"),
    (name = "DIRECTORY", durableObjectNamespace = "Directory"),
    (name = "THROTTLE", durableObjectNamespace = "Throttle"),
    (name = "HASHERS", durableObjectNamespace = "Hasher"),
    (name = "QUEUES", durableObjectNamespace = "Queue"),
    (name = "MATCHES", durableObjectNamespace = "Match"),
    (name = "LADDERS", durableObjectNamespace = "Ladder"),
    (name = "GALLERIES", durableObjectNamespace = "Gallery"),
    (name = "THINKERS", durableObjectNamespace = "Thinker"),
    (name = "SITE", service = "site"),
    (name = "ALLOWED_ORIGINS", fromEnvironment = "ALLOWED_ORIGINS"),
    (name = "TRUSTED_PROXIES", fromEnvironment = "TRUSTED_PROXIES"),
    (name = "QUOTA_BYTES", fromEnvironment = "QUOTA_BYTES"),
    (name = "SIGN_UPS_PER_HOUR", fromEnvironment = "SIGN_UPS_PER_HOUR"),
    (name = "SOCKETS_PER_MINUTE", fromEnvironment = "SOCKETS_PER_MINUTE"),
    (name = "GRACE_SECONDS", fromEnvironment = "GRACE_SECONDS"),
    (name = "BACKFILL_SECONDS", fromEnvironment = "BACKFILL_SECONDS"),
    (name = "SEASON_DAYS", fromEnvironment = "SEASON_DAYS"),
  ],
);
