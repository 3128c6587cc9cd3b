/** `bullets` and `cancel`. */
import { Complaint, complain, exchange, finite, host, state, tables } from "./bridge.js";
import { handleNumber, handleOf } from "./handles.js";
import { tagNumber } from "./names.js";

const { ANY_TAG } = tables;

/** The numbers of the run's bullets with this tag, near this body, that came after `after` and before the `born` newest. */
function findBullets(site, tag, near, within, after, born) {
  exchange[0] = near;
  exchange[1] = within;
  exchange[2] = after;
  exchange[3] = born;
  const found = new Float64Array(host.find(site, tag));
  for (let i = 0; i < found.length; i++) found[i] = host.found(i);
  return found;
}

/** Each bullet is tested when its turn comes. The host's list of matches serves until the loop's body spoils it. */
export function* bullets(site, query = {}) {
  if (typeof query !== "object" || query === null) complain(Complaint.object, "query", query);
  for (const key of Object.keys(query)) {
    if (key !== "tag" && key !== "near" && key !== "within") complain(Complaint.key, "query", key);
  }
  const { tag, near, within } = query;
  if ((near === undefined) !== (within === undefined)) complain(Complaint.near, "near", near);
  const wanted = tag === undefined ? ANY_TAG : tagNumber(tag);
  const centre = near === undefined ? 0 : handleNumber("near", near);
  const [x, y] = centre ? [near.x, near.y] : [0, 0];
  const { tick } = state;
  const bornBefore = host.born();
  let found = findBullets(site, wanted, centre, centre && finite("within", within), 0, 0);
  let isFiltered = tag !== undefined || centre !== 0;
  for (let i = 0; i < found.length; i++) {
    const number = found[i];
    if (host.matches(number, wanted) === 0 || number === centre) continue;
    const bullet = handleOf(number);
    if (centre && (!isFiltered || state.tick !== tick) && host.hypot(bullet.x - x, bullet.y - y) > within) continue;
    const movesBefore = host.countMoves();
    yield bullet;
    if (state.tick !== tick || !isFiltered || host.countMoves(number, centre) === movesBefore) continue;
    found = findBullets(site, ANY_TAG, 0, 0, number, host.born() - bornBefore);
    isFiltered = false;
    i = -1;
  }
}

export function cancel(site, tag) {
  host.cancel(site, tag === undefined ? ANY_TAG : tagNumber(tag));
}
