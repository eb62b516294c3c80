// Friends, mail and tournaments: other players who have no browser, and a tour of the screens.
import { expect } from "@playwright/test";
import { PASSWORD } from "./account.js";
import { connect } from "./live.js";
import { hop } from "./look.js";
import { beginAgainst } from "./online.js";

export const ADMIN_TOKEN = "a token of enough characters";
/** An arena is always running. */
export const SOCIAL_SETTINGS = { ADMIN_TOKEN, ARENA_MINUTES: "525600", ARENA_EVERY_MINUTES: "525600" };

export async function newPlayer(edge, name) {
  const token = await edge.newAccount();
  const call = (path, body = {}) => edge.call(path, body, { token });
  if (name) await call("account/name", { name, password: PASSWORD });
  const inbox = () => call("inbox", { read: [] });
  const befriend = (code) => call("players/tie", { whom: { code }, wish: "befriend" });
  return { token, call, inbox, befriend, code: (await inbox()).code };
}

/** Opens the friends page, and gives the code on it. */
export async function ownCode(page, edge) {
  await hop(page, `${edge.url}online`);
  await page.locator('a[href="./friends"]').click();
  return page.locator(".codes").textContent();
}

/** Brings up each screen with something on it, in any language, and calls `look` with its name. */
export async function tourSocialScreens(page, edge, look) {
  const see = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await look(name);
  };
  const press = (selector) => page.locator(selector).first().click();
  const code = await ownCode(page, edge);
  const [ada, sara, asking] = [await newPlayer(edge, "Ada Lovelace of Ockham"), await newPlayer(edge, "سارا"), await newPlayer(edge)];
  connect(edge, `inbox/${ada.token.split(".")[0]}`, ada.token);
  for (const [count, friend] of [ada, sara].entries()) {
    await friend.befriend(code);
    await press(".rung:not([data-presence]) .button.primary");
    await expect(page.locator(".rung[data-presence]")).toHaveCount(count + 1);
  }
  await asking.befriend(code);
  await sara.call("online/room", { setup: "connect-four", days: 2, friend: code });
  await expect(page.locator(".rung")).toHaveCount(4);
  await see("friends", ".rung[data-presence=online]");
  await press(".rung[data-presence] .icon-button");
  await see("friend-menu", ".sheet .row-button");
  await page.locator(".sheet .row-button").last().click();
  await see("report", "textarea");
  await sara.call("chat/send", { whom: { code }, text: "سلام! One more game tonight?", key: 1 });
  await hop(page, `${edge.url}online/chat`);
  await see("chats", ".rung .card-text");
  await press(".rung .button");
  await page.locator(".chat-entry input").fill("Yes, after eight.");
  await press(".chat-entry .button");
  await see("chat", ".said[data-kind=own]");

  await hop(page, `${edge.url}online/room?clock=1&friend=${ada.code}`);
  await see("challenge", ".segment");
  await press(".button.primary");
  await see("challenge-sent", ".waiting");
  await hop(page, `${edge.url}online/mail`);
  await press(".rung .button.primary");
  await see("mail-game", "[role=grid]");
  await hop(page, `${edge.url}online/mail`);
  await see("mail", ".tile .card-picture");

  const admin = (path, body) => edge.call(`admin/${path}`, body, { token: ADMIN_TOKEN });
  await admin("decide", { ...(await admin("open", { player: code })), measure: "mute", hours: 30, reason: "Emotes in every game" });
  await expect(page.locator(".notice")).toBeVisible();
  const seeking = connect(edge, "casual/pente", ada.token, { also: ["renju"] });
  await hop(page, `${edge.url}online`);
  await expect(page.locator(".form-error")).toBeVisible();
  await see("hub", "[data-seek]");
  seeking.socket.close();
  await hop(page, `${edge.url}online/inbox`);
  await see("inbox", ".tile");

  await hop(page, `${edge.url}tournaments/new?format=arena&clock=300-5`);
  await see("arena-form", "[type=datetime-local]");
  await hop(page, `${edge.url}tournaments/new`);
  await see("bracket-form", ".segment");
  await press(".button.primary");
  const id = await page.locator(".codes").textContent();
  for (const player of [ada, sara]) await player.call("tournaments/enter", { id, intent: "enter" });
  await see("bracket-waiting", ".rung:nth-child(3)");
  await press(".button.primary");
  await see("bracket", "a.tile");
  await hop(page, `${edge.url}tournaments`);
  await see("tournaments", ".tile .card-picture");

  const [arena] = (await edge.call("tournaments", {})).arenas;
  await ada.call("tournaments/enter", { id: arena.id, intent: "enter" });
  await press(`a.tile[href$="${arena.id}"]`);
  await press(".button.primary");
  const game = await connect(edge, `tournament/${arena.id}`, ada.token).until(({ type }) => type === "go");
  const opponent = connect(edge, `match/${game.code}`, ada.token);
  await see("arena-game", "[role=grid]");
  await page.locator(".controls > .control").nth(1).click();
  await opponent.until(({ seats }) => seats?.some((seat) => seat.is_berserk));
  await beginAgainst(page, opponent);
  opponent.send({ type: "resign" });
  await see("arena-won", "[data-result]");
  await press(".control.primary");
  await expect(page.locator(".rung.own b")).toHaveText(/^[3۳]$/);
  await look("arena");
  await press(".rung:not(.own) a.rung-name");
  await see("player", ".rating-chart");
}
