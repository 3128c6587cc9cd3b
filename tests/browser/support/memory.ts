/** What a page holds on to, measured through Chromium's DevTools protocol. */

/**
 * The nodes that scripts can reach, attached or not. Chromium's own node counter also counts the
 * insides of the SVG images in its cache, which come and go by the thousand.
 */
async function countNodes(devtools) {
  const objectGroup = "nodes";
  const { result } = await devtools.send("Runtime.evaluate", { expression: "Node.prototype", objectGroup });
  const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: result.objectId, objectGroup });
  const counted = await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.length; }",
    returnByValue: true,
  });
  await devtools.send("Runtime.releaseObjectGroup", { objectGroup });
  return counted.result.value;
}

async function collectAndMeasure(devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const nodes = await countNodes(devtools);
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return { nodes, listeners: jsEventListeners, bytes: usedSize + backingStorageSize };
}

/** One collection can leave garbage for the next, so this goes on until one frees no node or listener. */
export async function heldByPage(devtools) {
  let before = await collectAndMeasure(devtools);
  for (;;) {
    const after = await collectAndMeasure(devtools);
    if (after.nodes >= before.nodes && after.listeners >= before.listeners) return after;
    before = after;
  }
}
