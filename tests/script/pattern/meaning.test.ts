import { expect, test } from "vitest";
import { showCompiled, showNative } from "./support/native.ts";
import { withEmitterInterpreted } from "./support/run.ts";

/** Each is a script's body, or top-level code and then a body. `one` is 1, but not known when compiling. */
const PROGRAMS = {
  "operands run from left to right": `
    let n = one; const bump = (k) => k;
    show(n + (n = 5) + n); show(n++ + n++ * n); show([n, (n = 0), n][one - 1]);
    n += n += 2; show(n); show(Math.max(n++, n++, bump(n)));
    const o = { a: n++, b: n++, a: n }; show(o.a * 10 + o.b);`,
  "a call that changes a shared variable comes after earlier reads": [
    "let g = 1; const table = [1, 2, 3]; function bump() { table[0] += 10; return ++g; }",
    `show(g + bump() + g); g *= bump(); show(g); show(table[0] + bump() + table[0]);
     table[0] += bump(); show(table[0]); g = 0; table[g] = bump(); show(table[0]); show(table[1]);`,
  ],
  "a wait in the middle of an expression": [
    "let g = 1; function* slow(n) { yield n; g += 10; return tick; }",
    "show(g + tick + (yield* slow(2)) + g + tick); const o = { a: tick, b: yield* slow(3), c: tick }; show(o.a + o.b * o.c);",
  ],
  "logical operators give a side, and skip the other": `
    let n = 0; const zero = one - 1, nan = zero / zero;
    show(zero && n++); show(-zero || 7); show(nan && 1); show(nan || -0); show(one ?? n++); show(n);
    n ||= 4; n &&= n + 1; n ??= 9; show(n); one && n++; zero && n++; zero || n++; show(n);
    show(!nan); show(!!one); show((one > 0) + (one > 0)); show(one > 0 && "a" ? 1 : 2); show(one ? zero ? 1 : 2 : 3);`,
  "negative zero, NaN and folded constants": `
    show(-0); show(0 * -1); show(-(one - 1)); show(0 / 0); show(1 / -0); show(-0 + 0); show(-5 % 5); show(2 ** -1);
    show(NaN === NaN); show(NaN !== NaN); show(!(NaN < 1)); show(Math.min()); show(Math.max(0, -0)); show(Math.min(0, -0 * one));
    show(Math.round(-0.2 * one)); show(Math.PI); show(Math.SQRT1_2); show(1e21 | 0); show(0x1f + 0b11 + 0o7 + 1_000);
    show(Math.hypot(-3 * one)); show(Math.max(...[1, 9 * one, 3], 4)); show(Math.clz32(one)); show((-2) ** (3 * one));`,
  "strings and booleans are values": `
    const names = ["a", "b", ""]; let name = names[one]; show(name === "b"); show(name != \`b\`);
    name = names[one + 1]; show(name ? 1 : 2); show((name || "z") === "z");
    let flag = false; flag = !flag; show(flag == 1); show(flag === true); show(flag === 1); show(name !== 0);
    for (const word of ["b", "", "red", "B", "ba"]) { show(word < "b"); show("ba" >= word); }
    const worth = { a: 5, b: 6 }; show(worth[names[one]]); show(worth["a"]);`,
  "switch falls through, and default may come first": `
    for (let i = 0; i < 6; i++) {
      switch (i) { default: show(-1); case 1: show(1); break; case 2: case 3: show(3); if (i === 2) continue; case 4: { const k = 4; show(k); yield; } }
      show(100);
    }
    let n = 0; switch (2) { case ++n: show(1); case ++n: show(2); case ++n: show(3); } show(n);
    switch (true) { case one > 1: show(1); break; case one > 0: show(2); } switch (one) {}`,
  "labels and every loop": `
    outer: for (let i = 0; i < 4; i++) for (const j of [0, 1, 2]) { if (j === 2) continue outer; if (i === 2) break outer; show(i * 10 + j); yield; }
    block: { if (one) break block; show(-1); }
    let n = 0; do { if (++n < 3) continue; show(n); } while (n < 4); while (n-- > 0) if (n === 1) break; show(n);
    a: b: for (let i = 0, j = 9; i < j; i++, j--) { if (i % 2) continue a; show(j); } for (n of [7, 8]); show(n); for (const x of []) show(x);`,
  "recursion, whichever return comes first": [
    `const fact = (n) => (n > 1 ? n * fact(n - 1) : 1);
     function even(n) { if (n > 0) return odd(n - 1); return true; } function odd(n) { return n !== 0 && even(n - 1); }
     function pair(n) { if (n > 0) { const { a, b } = pair(n - 1); return { a: b, b: a + b }; } return { a: 0, b: 1 }; }
     function sum(n) { let total = 1; for (let i = 0; i < n; i++) total += sum(i); return total; }
     function* down(n) { if (n > 0) { yield; return 1 + (yield* down(n - 1)); } return 0; }
     function total([first, ...rest]) { if (rest.length === 0) return first; return first + total(rest); }
     function walk(n) { if (n > 0) return walk(n - 1); show(n); }`,
    "show(fact(10)); show(even(9)); show(odd(9)); show(pair(20).a); show(sum(5)); show(yield* down(5)); show(total([1, 2, 3])); walk(3);",
  ],
  "local functions are hoisted, and may call each other": `
    const k = 3 * one; show(ping(4)); function ping(n) { return n ? pong(n - 1) : k; } function pong(n) { return 2 * ping(n); }
    const early = () => late(); const j = k + 1; const late = () => j; show(early());
    const count = (n) => (n ? count(n - 1) + k : 0); show(count(3));
    show((function again(n) { return n ? again(n - 1) + j : 0; })(2));
    function* repeat(n) { show(n + k); yield; if (n) fork(() => repeat(n - 1)); } yield* repeat(2);`,
  "closures keep the values of their own turn": `
    for (let i = 0; i < 3; i++) { const twice = i * 2; fork(function* () { yield 3 - i; show(i + twice); }); }
    for (let i = 3; i-- > 0; ) fork(function* () { show(i); });
    for (let i = 0, first = () => i; i < 2; i++) show(first());
    let before = 1; before += one; const get = () => before; show(get());
    let either = 1; if (one > 5) fork(function* () { show(either); }); else either = 2; show(either);
    for (const v of [1, 2]) { let w = v; w *= 3; fork(function* () { show(w); }); }`,
  "functions are values": [
    `const compose = (f, g) => (x) => f(g(x)); const add = (a) => (b) => a + b; const inc = add(1);
     const made = add(rank); const tools = { twice(x) { return 2 * x; }, *wait(n) { yield n; return n; } };`,
    `show(compose(inc, Math.sqrt)(9)); show(made(1)); let f = add(2); for (let i = 0; i < 3; i++) f = add(f(i)); show(f(0));
     const adders = [add(10), add(20), inc]; show(adders[one](1)); for (const g of adders) show(g(0));
     show((one ? add(1) : add(2))(0)); show(tools.twice(4)); show(yield* tools.wait(2));
     const { floor, PI } = Math; show(floor(PI)); const later = (n) => tools.wait(n); show(yield* later(1));
     show(yield* (one ? later(1) : tools.wait(3)));`,
  ],
  "default, rest and spread arguments": [
    `function f(a, b = a * 2, { c = b + 1, d: e = 7 } = {}) { return a + 10 * b + 100 * c + 1000 * e; }
     const count = (...all) => all.length; const last = (_, ...all) => all[all.length - 1];`,
    `show(f(1)); show(f(1, 0)); show(f(1, undefined, { d: 1 })); show(f(...[1, 2], { c: 0 })); show(count()); show(count(1, ...[2, 3]));
     show(last(1, 2, 3)); let n = 0; show(f(1, 1, {}, n++)); show(n);`,
  ],
  "destructuring and copies": `
    let [a, b] = [one, 2]; [a, b] = [b, a + b]; show(a * 10 + b);
    let p = { x: 1, y: 2 }; const q = p; p = { x: p.y, y: p.x }; show(q.x * 100 + p.x * 10 + p.y); p = { y: 5, x: 6 }; show(p.x);
    const { x, ...others } = { ...p, z: 9, x: 0 }; show(x + others.y + others.z); ({ x: a, y: b = 3 } = p); show(a + b);
    const [, second, [deep] = [4], ...none] = [[1], [2]]; show(second[0] + deep + none.length);
    let list = [1, 2, 3]; for (const v of list) { list = [v, v, v]; show(v); } list = [list[2], 0, ...[one]]; show(list[one + 1]);
    for (const { at: [u, v] } of [{ at: [1, 2] }, { at: [one, 4] }]) show(u * v);`,
  "absent keys and arguments": [
    "const speedOf = (o) => o.speed ?? 3; function pick(a, b) { return b === undefined ? a : b; }",
    "show(speedOf({})); show(speedOf({ speed: 0 })); show(pick(1)); show(pick(1, 2)); const o = { k: one }; show(o.no?.more ?? 4); show(o?.k); show(o.no ? 1 : 2);",
  ],
  "nested arrays, small and large, constant or not": [
    `const GRID = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [9, 8, 7, 6, 5, 4, 3, 2, 1]];
     const LIVE = [{ at: [rank, 2], name: "a" }, { at: [3, rank * 8], name: "b" }];
     const at = (rows, i, j) => rows[i][j];`,
    `for (let i = 0; i < 2; i++) for (let j = 0; j < 9; j += 4) { show(GRID[i][j]); show(at(GRID, i, j)); }
     const big = [[one, 2, 3, 4, 5, 6, 7, 8, 9, 10], [0, 0, 0, 0, 0, 0, 0, 0, 0, one * 11]];
     for (const row of big) { yield; show(row[9]); show(row[one - 1]); fork(function* () { yield 2; show(row[one * 9]); }); }
     show(LIVE[one].at[one]); for (const { at, name } of LIVE) show(name === "a" ? at[0] : at[1]);
     let moving = big[0]; const kept = moving; moving = big[one]; show(moving[one * 9] + kept[one * 9]);
     const ones = Array(20).fill(one); show(ones[one * 19]); show(Array(3).fill([1, 2])[one][one]); show(GRID[-0 * one][0]);`,
  ],
  "writable arrays and objects": [
    "const SIZE = 2 * 2; const hits = Array(SIZE + 1).fill(1); const state = { n: 0, on: false }; function hit(i) { hits[i]++; state.n += i; }",
    `hit(1); hit(1); hit(4); for (const h of hits) show(h); state.on ||= true; show(state.n + state.on);
     for (let turn = 0; turn < 2; turn++) { const a = [1, 2, 3]; a[turn] *= 5; yield; [a[0], a[2]] = [a[2], a[0]]; for (const v of a) { a[2] = 50; show(v); } }
     const a = Array(hits.length).fill(0); let i = 0; a[i++] = i++; a[i] = a[i - 2]++ + 5; show(a[0]); show(a[2]);
     const points = Array(2).fill({ x: 0, y: 1 }); const old = points[0]; points[one - 1] = { x: points[0].y, y: points[0].x }; show(points[0].x - old.x);
     const tally = { a: 0, b: 0 }; for (const key of ["b", "a", "b"]) tally[key]++; show(tally.a * 10 + tally.b);`,
  ],
  "each call has its own arrays": [
    "function* nest(n) { const a = [n, n]; a[1] += 10; if (n) yield* nest(n - 1); yield; show(a[0] + a[1]); }",
    "fork(() => nest(2)); yield* nest(1);",
  ],
  "a let may get its first value later": [
    "let shared; function set() { shared = { v: 4 }; }",
    "let a; if (one) a = 1; else a = 2; show(a); let c; switch (one) { case 0: c = 5; break; case 1: c = 6; } show(c); set(); show(shared.v);",
  ],
  "top-level code runs first, in order": [
    `const FIRST = [3, rank]; show(FIRST[Math.floor(rank)]); const early = scale(2, false); const FACTOR = 3 * rank; const late = scale(2, true);
     function scale(n, withFactor) { return withFactor ? n * FACTOR : n; }
     function* unused() {} const deep = depth(3); function depth(n) { return n ? depth(n - 1) + 1 : 0; } show(deep);
     let given; give(); show(given); function give() { given = 6; }
     const MIXED = { known: 2, later: rank }; show(MIXED.known + MIXED.later);
     let sum = 0; for (let i = 0; i < 3; i++) { sum += i; fork(function* () { show(i + after); }); } const after = 10 + sum; show(random(0, 1));`,
    "show(early); show(late); show(sum);",
  ],
  "constants reach a fill's length through objects and closures": [
    "const SETUP = { count: 3, pace: rank, list: [1, rank] }; const TWICE = 2 * SETUP.count;",
    `const { count } = SETUP; const size = () => Array(count + Math.floor(TWICE / 4)).fill(0).length;
     show(size()); show(SETUP.list[one] + SETUP.pace); show(Math.hypot(one, 2, 2)); show(Math.hypot(0, one - 1, 0));`,
  ],
  "odd names are only names": `
    const constructor = 1, __proto__ = 2, toString = 3, $m = 4, l0 = 5, process = 6, Array = (n) => ({ fill: (v) => n + v });
    const o = { constructor, __proto__, hasOwnProperty: 7, "a b\\"*/": 8, length: 9, vanish: () => 10, 3: 11 };
    show(o.constructor + o.__proto__ + toString + $m + l0 + process + o.hasOwnProperty + o['a b"*/'] + o.length + o.vanish() + o[3]);
    show(Array(1).fill(2)); { const show = 0, tick = 1; } show(tick);`,
  "what may be undefined can be tested": [
    `let late; const KINDS = { a: 1, b: 0 }; function half(n) { if (n % 2 === 0) return n / 2; }
     function point(n) { if (n > 1) return { x: n }; }`,
    `let unset;
     for (let i = 0; i < 4; i++) {
       if (i === 2) { unset = i; late = 0; }
       show(unset ? 1 : 0); show(unset ?? 7); show(late === undefined); show(late != null); show(!late);
       const key = ["a", "b", "c", "a"][i], found = KINDS[key], whole = half(i);
       show(KINDS[key] ?? 9); show(found === undefined ? -1 : found); show(whole ?? -2); show(point(i)?.x ?? -3);
     }
     unset ??= 5; late ||= 6; show(unset + late);`,
  ],
  "waits round down, and 0 does not wait":
    "yield 0; show(tick); yield 1.9; show(tick); yield -1; yield; show(tick); one && (yield 2); show(tick);",
};

test.each(Object.entries(PROGRAMS))("%s", (_, parts) => {
  const [top, body] = typeof parts === "string" ? ["", parts] : parts;
  const program = `${top}\nfunction* main() { const one = Math.ceil(rank);\n${body}\n}`;
  const expected = showNative(program);
  expect(expected.length).toBeGreaterThan(1);
  expect(showCompiled(program)).toEqual(expected);
  expect(showCompiled(program, withEmitterInterpreted)).toEqual(expected);
});
