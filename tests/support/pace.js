// The one place where a test lets time pass, and only where the time is what it puts in: the gap between two taps, or the
// pace of a player's moves. To wait for a result, wait for the result.
import { setTimeout } from "node:timers/promises";

/** Lets at least this long pass. A longer gap must do no harm. */
export const gap = (ms) => setTimeout(Math.max(0, ms));

/** Keeps a client's moves under the server's limit of ten frames a second. */
export const paceFrames = () => gap(100);
