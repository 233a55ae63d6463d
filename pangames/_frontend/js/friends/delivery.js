// Whether what the reader asked of a shared table reached it, and what to say if it did not.
import { tr } from "../language.js";
/** @import { ClientMessage, Refusal, ServerMessage, TableUpdate } from "../../frames.js" */

/** @type {Refusal} */
export const NOT_SENT = {
  kind: "refused",
  id: "not-sent",
  why: tr("There is no connection, so that was not sent. Try again when it is back."),
};

/**
 * Whether `reply` settles `sent`. Others' comings and goings, and pings, settle nothing.
 * @param {ClientMessage} sent
 * @param {ServerMessage} reply
 */
export function answers(sent, reply) {
  if (reply.kind === "seats") return sent.do === "agree" || sent.do === "lend";
  if (reply.kind === "table") return sent.do !== "move" && sent.do !== "give-up";
  if (reply.kind === "frame") return sent.do === "move" || sent.do === "give-up";
  return ["refused", "code", "code-withdrawn"].includes(reply.kind);
}

/**
 * Whether the table, as a new connection finds it, still needs what was sent on the old one.
 * @param {ClientMessage} sent
 * @param {TableUpdate} table
 */
function isStillToDo(sent, { seat, seats, frame }) {
  const anyEmpty = seats.some(({ empty }) => empty);
  if (seat === null) return sent.do === "move-seat" || (sent.do === "sit" && anyEmpty);
  switch (sent.do) {
    case "move":
      return frame?.serial === sent.serial;
    case "give-up":
      return frame?.file === null;
    case "agree":
      return frame?.serial === sent.serial && !seats[seat].ready;
    case "start":
      return anyEmpty;
    case "lend":
      return !seats[sent.seat].connected && !seats[sent.seat].lent;
    case "free":
      return !seats[sent.seat].connected && !seats[sent.seat].empty;
    default:
      return sent.do !== "sit" && sent.do !== "move-seat";
  }
}

/**
 * What to say, once the connection is back, of a message that had no reply.
 * @param {ClientMessage} sent
 * @param {TableUpdate} table
 * @returns {Refusal | undefined}
 */
export function notArrived(sent, table) {
  if (!isStillToDo(sent, table)) return undefined;
  const why =
    sent.do === "move"
      ? tr("Your move did not reach the table. The connection is back, so make it again.")
      : tr("That did not reach the table. The connection is back, so try again.");
  return { kind: "refused", id: "not-arrived", why };
}
