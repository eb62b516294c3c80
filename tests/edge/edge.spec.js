// The API on real workerd, with no browser.
import { cpSync, readFileSync } from "node:fs";
import { once } from "node:events";
import { connect } from "node:net";
import { gzipSync } from "node:zlib";
import { fakeChange } from "../support/edge.js";
import { expect, test } from "../support/test.js";

const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const PATHS = [...String(source("engine/protocol/src/api.rs")).matchAll(/^ +"([a-z/-]+)" [A-Z]/gm)].map(([, path]) => path);

async function held(edge, token, doc) {
  const all = [];
  for (let page = { cursor: 0, left: 1 }; page.left > 0; all.push(...page.changes.map(({ bytes }) => bytes))) {
    page = await edge.call("sync/document", { doc, cursor: page.cursor }, { token });
  }
  return all;
}

test("the site and the API share one origin", async ({ edge }) => {
  expect(await (await fetch(`${edge.url}api/health`)).json()).toMatchObject({ ok: true, api: 1, counters: {} });
  for (const [path, status] of [["", 200], ["play/classic", 200], ["build", 404], [".sources", 404], ["no/page", 404]]) {
    const answer = await fetch(edge.url + path);
    expect([answer.status, answer.headers.get("content-type")], path).toEqual([status, "text/html; charset=utf-8"]);
  }
});

test("files are sent compressed to those who take that, and are the same either way", async ({ edge }) => {
  for (const [asked, sent] of [["gzip, br", "br"], ["gzip", "gzip"], ["identity", null]]) {
    const answer = await fetch(`${edge.url}sw.js`, { headers: { "accept-encoding": asked } });
    expect([answer.headers.get("content-encoding"), await answer.text()]).toEqual([sent, String(source("dist/sw.js"))]);
  }
});

test("a body that stalls and a socket's path that is far too long are refused", async ({ edge }) => {
  const statusOf = async (request) => {
    const socket = connect(edge.port, "127.0.0.1");
    socket.write(request.join("\r\n"));
    const [answer] = await once(socket, "data");
    socket.destroy();
    return String(answer).split(" ")[1];
  };
  const upgrade = ["Connection: upgrade", "Upgrade: websocket", "Sec-WebSocket-Key: dGhyb3VnaGxpbmUtdGVzdA==", "Sec-WebSocket-Version: 13"];
  expect(await statusOf([`GET /api/v1/live/match/AAAA${"-".repeat(17_000)}AAAA HTTP/1.1`, "Host: x", ...upgrade, "", ""])).toBe("413");
  expect(await statusOf(["POST /api/v1/accounts HTTP/1.1", "Host: x", "Content-Length: 100", "", "{"])).toBe("408");
});

test("the bundle is within the platform's limit", () => {
  const size = ["index.js", "index_bg.wasm"].reduce((sum, name) => sum + gzipSync(source(`sync-worker/edge/build/${name}`)).length, 0);
  console.log(`edge worker: ${Math.ceil(size / 1000)} KB gzipped, limit 3000 KB`);
  expect(size).toBeLessThan(3_000_000);
});

test("killing workerd during an upload loses nothing that was acknowledged", async ({ edge }) => {
  const token = await edge.newAccount();
  const [acknowledged, batches] = [[], []];
  let interrupted = 0;
  for (let round = 1; round <= 5; round++) {
    const upload = async () => {
      for (let batch = 0; batch < 200; batch++) {
        const push = Array.from({ length: 40 }, () => fakeChange("facts.a.0"));
        batches.push(push.map(({ bytes }) => bytes));
        const answer = await edge.call("sync", { cursor: 0, push }, { token }).catch(() => undefined);
        if (!answer) return interrupted++;
        expect(answer.status).toBe(200);
        acknowledged.push(...push.map(({ bytes }) => bytes));
        if (batch === round) edge.kill();
      }
    };
    await Promise.all([upload(), upload(), upload()]);
    await edge.kill();
    await edge.start();
    const stored = new Set(await held(edge, token, "facts.a.0"));
    expect(acknowledged.filter((bytes) => !stored.has(bytes))).toEqual([]);
    expect(batches.filter((batch) => batch.some((bytes) => stored.has(bytes) !== stored.has(batch[0])))).toEqual([]);
  }
  expect([interrupted, acknowledged.length > 800]).toEqual([15, true]);
});

test("random and damaged bytes at every route are refused, and nothing panics", async ({ edge }) => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const noise = (length) => Buffer.from(Array.from({ length }, () => below(256)));
  const token = await edge.newAccount();
  const fields = { device: "d", name: "n", password: "p", new_password: "p", code: "c", doc: "d", cursor: 0 };
  const whole = JSON.stringify({ ...fields, push: [fakeChange("d")] });
  expect(PATHS).toHaveLength(38);
  for (const path of PATHS) {
    const bodies = ["", "null", "7", "[".repeat(5000), '{"a":"\\ud800', ...[1, 9, 300, 9000].map(noise)];
    for (let cut = 0; cut < 12; cut++) bodies.push(whole.slice(0, below(whole.length)));
    for (const body of bodies) {
      for (const who of [token, undefined, noise(40).toString("hex"), `${"0".repeat(32)}.x`]) {
        const answer = await edge.send(path, body, { token: who });
        expect(`${path} ${Math.floor(answer.status / 100)}xx ${typeof (await answer.json()).error}`).toBe(`${path} 4xx string`);
      }
    }
    expect((await fetch(`${edge.url}api/v1/${path}`)).status).toBe(405);
  }
  for (let round = 0; round < 100; round++) {
    const bytes = Buffer.from(fakeChange("d").bytes, "base64");
    bytes[below(bytes.length)] ^= 1 + below(255);
    const push = [fakeChange("d"), { doc: "d", bytes: bytes.subarray(0, round % 2 ? undefined : below(12)).toString("base64") }];
    expect(await edge.call("sync", { cursor: 0, push }, { token })).toEqual({ status: 400, error: "damaged_change" });
  }
  for (const cursor of [-1, 1.5, "0", 1e30]) expect((await edge.call("sync", { cursor, push: [] }, { token })).status).toBe(400);
  expect((await edge.call("sync", { cursor: 2 ** 63, push: [] }, { token })).page).toEqual({ changes: [], cursor: 0, left: 0 });
  expect(await held(edge, token, "d")).toEqual([]);
  expect(edge.log).not.toMatch(/panic|exception|error/i);
});

test("one account cannot read or write another's", async ({ edge }) => {
  const [ada, eve] = [await edge.newAccount(), await edge.newAccount()];
  const [hers, planted] = [fakeChange("profile"), fakeChange("profile")];
  await edge.call("sync", { cursor: 0, push: [hers] }, { token: ada });
  const account = ada.split(".")[0];
  const call = { cursor: 0, push: [planted], doc: "profile", name: "Eve", password: "long enough", new_password: "long enough", account };
  for (const path of PATHS.filter((path) => /^(account(\/|$)|sync)/.test(path))) {
    for (const token of [`${account}.${eve.split(".")[1]}`, account, `${account}.`]) {
      expect(await edge.call(path, call, { token }), path).toEqual({ status: 401, error: "signed_out" });
    }
  }
  expect((await edge.call("sync", call, { token: eve })).page.changes).toEqual([]);
  expect([await held(edge, ada, "profile"), await held(edge, eve, "profile")]).toEqual([[hers.bytes], [planted.bytes]]);
});

test.describe("with tight settings", () => {
  test.use({
    edgeVariables: {
      QUOTA_BYTES: "100000",
      SIGN_UPS_PER_HOUR: "2",
      ALLOWED_ORIGINS: "https://games.example",
      TRUSTED_PROXIES: "10.0.0.0/8",
    },
  });

  test("each limit has its own refusal, which stores nothing", async ({ edge }) => {
    const token = await edge.newAccount();
    const push = (...sizes) => edge.call("sync", { cursor: 0, push: sizes.map((size) => fakeChange("d", size)) }, { token });
    expect(await push(300, 64_001)).toEqual({ status: 413, error: "change_too_large" });
    expect(await push(...Array(24).fill(64_000))).toEqual({ status: 413, error: "request_too_large" });
    expect(await push(60_000, 60_000)).toEqual({ status: 413, error: "quota_full" });
    expect(await held(edge, token, "d")).toEqual([]);
    expect((await push(64_000)).status).toBe(200);
  });

  test("a forwarded address is not believed from just anyone", async ({ edge }) => {
    const from = (address) => ({ headers: { "x-forwarded-for": address, "cf-connecting-ip": address } });
    const statuses = [];
    for (const last of [1, 2, 3]) statuses.push((await edge.call("accounts", { device: "" }, from(`192.0.2.${last}`))).status);
    expect(statuses).toEqual([200, 200, 429]);
  });

  test("only listed origins may call", async ({ edge }) => {
    const from = (origin) => edge.send("accounts", '{"device":""}', { headers: { origin } });
    expect((await from("https://games.example")).headers.get("access-control-allow-origin")).toBe("https://games.example");
    const refused = await from("https://games.example.org");
    expect([refused.status, refused.headers.get("access-control-allow-origin")]).toEqual([403, null]);
  });
});

test.describe("behind a proxy on the same machine", () => {
  test.use({ edgeVariables: { SIGN_UPS_PER_HOUR: "1" } });

  test("each forwarded address is throttled by itself", async ({ edge }) => {
    const statuses = [];
    for (const last of [1, 2, 1]) {
      statuses.push((await edge.call("accounts", { device: "" }, { headers: { "x-forwarded-for": `192.0.2.${last}` } })).status);
    }
    expect(statuses).toEqual([200, 200, 429]);
  });
});

test("version 1 of the server's data opens", async ({ edge }) => {
  await edge.kill();
  cpSync(new URL("../fixtures/v1/server", import.meta.url), edge.data, { recursive: true });
  await edge.start();
  const { token, name } = await edge.call("sign-in", { name: "ZOË", password: "correct horse", device: "" });
  const { page } = await edge.call("sync", { cursor: 0, push: [] }, { token });
  const inBackup = JSON.parse(source("tests/fixtures/v1/backup.json")).changes;
  expect([name, new Set(page.changes)]).toEqual(["Zoë", new Set(inBackup)]);
});
