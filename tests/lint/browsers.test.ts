// The check that `npm run lint` runs on the build, given code that the oldest supported browsers can and can't run.
import { expect, test } from "vitest";
import { floorFaults } from "../../scripts/browsers/floor-faults.ts";

const faultsIn = (kind, source) => floorFaults([{ name: "it", kind, source }]);

test.each([
  ["script", "list.toSorted()", "toSorted"],
  ["script", "Object.groupBy(list, key)", "Object.groupBy"],
  ["script", "Promise.withResolvers()", "Promise.withResolvers"],
  ["script", "structuredClone(state)", "structuredClone"],
  ["script", "new CompressionStream('deflate')", "CompressionStream"],
  ["script", "context.roundRect(0, 0, 1, 1)", "roundRect"],
  ["script", "navigator.locks.request(); navigator.gpu", "navigator.gpu"],
  ["script", "/(?<=a)b/.test(text)", "lookbehind in a regular expression"],
  ["script", "class A { static {} }", "a static block"],
  ["script", "class A { b = (0, c)() }", "a field whose value starts with a parenthesis"],
  ["script", "jsx('div', { popover: 'auto' })", "popover"],
  ["script", "jsx('div', { style: { containerType: 'size' } })", "container-type"],
  ["style", "a { translate: 1px }", "translate"],
  ["style", "a { height: 1dvh }", "dvh"],
  ["style", "a { --size: calc(2 * 1cqh) }", "cqh"],
  ["style", "a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
  ["style", "a { color: color-mix(in srgb, var(--a), red) }", "color-mix()"],
  ["style", "a:has(b) { top: 0 }", ":has"],
  ["style", "a { & b { top: 0 } }", "nesting"],
  ["style", "@media (width < 1px) { a { top: 0 } }", "a range in a media query"],
  ["style", "@layer base { a { top: 0 } }", "@layer"],
])("the %s `%s` is refused", (kind, source, feature) => {
  expect(faultsIn(kind, source)).toEqual([`it uses ${feature}`]);
});

test.each([
  ["script", "list.findLast(test); list.at(-1); Object.hasOwn(a, b); new ResizeObserver(test)"],
  ["script", "const own = { union() {} }; own.union()"],
  ["style", "a:is(b, :focus-visible) { inset: 0; aspect-ratio: 1; width: clamp(1px, 1vw, 2px); user-select: none }"],
  ["style", "a { text-wrap: balance }"],
])("the %s `%s` passes", (kind, source) => {
  expect(faultsIn(kind, source)).toEqual([]);
});
