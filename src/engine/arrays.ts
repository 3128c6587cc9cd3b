/** A copy with twice the room. */
export function doubled<View extends Int32Array | Float32Array | Float64Array>(view: View): View {
  const larger = new (view.constructor as new (length: number) => View)(2 * view.length);
  larger.set(view);
  return larger;
}
