# Runs the site and the edge worker on one machine. `workerd.js` gives the address and the two folders.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    (name = "edge", worker = .edge),
    (name = "site", disk = ()),
    (name = "data", disk = (writable = true)),
    # The worker calls only push services, and no name can lead it to a private address.
    (name = "internet", network = (allow = ["public"], tlsOptions = (trustBrowserCas = true))),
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
    (className = "Inbox", uniqueKey = "inboxes", enableSql = true),
    (className = "Roster", uniqueKey = "roster", enableSql = true),
    (className = "Tournament", uniqueKey = "tournaments", enableSql = true),
    (className = "Referee", uniqueKey = "referees", enableSql = true),
    (className = "Office", uniqueKey = "office", enableSql = true),
    (className = "Tally", uniqueKey = "tally", enableSql = true),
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
    (name = "INBOXES", durableObjectNamespace = "Inbox"),
    (name = "ROSTER", durableObjectNamespace = "Roster"),
    (name = "TOURNAMENTS", durableObjectNamespace = "Tournament"),
    (name = "REFEREES", durableObjectNamespace = "Referee"),
    (name = "OFFICE", durableObjectNamespace = "Office"),
    (name = "TALLY", durableObjectNamespace = "Tally"),
    (name = "SITE", service = "site"),
    (name = "ALLOWED_ORIGINS", fromEnvironment = "ALLOWED_ORIGINS"),
    (name = "TRUSTED_PROXIES", fromEnvironment = "TRUSTED_PROXIES"),
    (name = "QUOTA_BYTES", fromEnvironment = "QUOTA_BYTES"),
    (name = "SIGN_UPS_PER_HOUR", fromEnvironment = "SIGN_UPS_PER_HOUR"),
    (name = "SOCKETS_PER_MINUTE", fromEnvironment = "SOCKETS_PER_MINUTE"),
    (name = "GRACE_SECONDS", fromEnvironment = "GRACE_SECONDS"),
    (name = "BACKFILL_SECONDS", fromEnvironment = "BACKFILL_SECONDS"),
    (name = "SEASON_DAYS", fromEnvironment = "SEASON_DAYS"),
    (name = "ARENA_MINUTES", fromEnvironment = "ARENA_MINUTES"),
    (name = "ARENA_EVERY_MINUTES", fromEnvironment = "ARENA_EVERY_MINUTES"),
    (name = "ADMIN_TOKEN", fromEnvironment = "ADMIN_TOKEN"),
    (name = "PUSH_PUBLIC_KEY", fromEnvironment = "PUSH_PUBLIC_KEY"),
    (name = "PUSH_PRIVATE_KEY", fromEnvironment = "PUSH_PRIVATE_KEY"),
    (name = "PUSH_CONTACT", fromEnvironment = "PUSH_CONTACT"),
    (name = "PUSH_SERVICES", fromEnvironment = "PUSH_SERVICES"),
  ],
);
