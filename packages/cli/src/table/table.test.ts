import { describe, expect, test } from "vitest";
import { findSeries } from "./series.js";
import { readTable } from "./table.js";

async function read(text, flags = {}, wanted = undefined) {
  const notices = [];
  const table = await readTable({ chunks: [text], name: "t.csv" }, flags);
  const sequences = findSeries(table, flags, wanted, (message) => notices.push(message));
  const names = sequences[0].series.columns.map(({ name }) => name);
  return { names, values: sequences.map(({ values }) => [...values]), notices };
}

describe("a file as people save it reads as the clean one", () => {
  test.each([
    "day,flow,heat\nMon,1250.5,-3\nTue,980,NA\nWed,1100.25,4.5\n",
    "\uFEFFday,flow,heat\r\nMon,1250.5,-3\r\nTue,980,\r\nWed,1100.25,4.5",
    "day\tflow\theat\nMon\t1.2505e3\t−3\nTue\t980.0\tnan\nWed\t1 100.25\t+4.5\n",
    "sep=;\nday;flow;heat\nMon;1.250,5;-3\nTue;980;#N/A\nWed;1100,25;4,5\n",
    'Gauge 7,,\nExported: 2024,,\n,,\nday,flow,heat\n,,\nMon,"1,250.5",(3)\n\nTue,980,n/a\nWed,"$1,100.25",4.5%\n\n',
    '"day","flow","heat"\n"Mon, ""early""\nand late","1250.5","-3"\n"Tue","980",""\n"Wed","1100.25","4.5"\n',
    "day, flow, heat,\n,-,-,\nMon, 1250.5, -3,\nTue, 980, ?,\nWed, 1100.25, 4.5,\n",
    ",year,flow,heat,state\n0,1990,1250.5,-3,1\n1,1992,980,,0\n2,1997,1100.25,4.5,1\n",
  ])("%j", async (text) => {
    expect(await read(text)).toMatchObject({
      names: ["flow", "heat"],
      values: [[1250.5, -3, 980, NaN, 1100.25, 4.5]],
    });
  });
});

test.each([
  ["x\n1,5\n2\n-3,25\n", {}, [1.5, 2, -3.25]],
  ["1.5\n\n2\n0.25\n", {}, [1.5, 2, 0.25]],
  ['x\n4\n""\n2\n', {}, [4, NaN, 2]],
  ["NA\n4\n2\n", {}, [NaN, 4, 2]],
  ["a,x\nu,NA\nv,3\nw,1\n", {}, [NaN, 3, 1]],
  ["x\n1.234\n5.678\n2.001\n", {}, [1.234, 5.678, 2.001]],
  ["a;x\nu;1.234\nv;987\n", { decimal: "," }, [1234, 987]],
  ["x;y\n1.234;0,5\n987;2,125\n", {}, [1234, 0.5, 987, 2.125]],
  ['x,y\n"12,345",0.5\n987,2\n', {}, [12345, 0.5, 987, 2]],
  ['x\n"1,120"\n980\n', {}, [1120, 980]],
  ["# Gauge 7\nx\n4\n2\n", {}, [4, 2]],
  ["x,unused\n4,\n2,\n", {}, [4, 2]],
  ["12,5\n3,75\n", { delimiter: "\t" }, [12.5, 3.75]],
  ["0,1\n0.5,2.5\n1.5,0.5\n", { header: true }, [0.5, 2.5, 1.5, 0.5]],
  ["1901,4\n1902,9\n1903,2\n1904,7\n", {}, [4, 9, 2, 7]],
  ["year,x\n1901,4\n1902,9\n", { columns: ["2", "YEAR"] }, [4, 1901, 9, 1902]],
])("%j with %j", async (text, flags, values) => {
  expect((await read(text, flags)).values).toEqual([values]);
});

test.each([
  ["a,x\nu,1\n\nv,oops\nw,2\n", 'line 4: "oops" in column "x" is not a number'],
  ["Where,What\na,x\nu,1\nv,2\n", "line 2: .* one line of names"],
  ["a,x\nu,oops\nv,1\nw,2\n", 'line 2: "oops" in column "x"'],
  ['a,x\n"u\nu",1\nv,2\nw,inf\n', 'line 5: "inf"'],
  ["x,y\n1 kg,2\n4 kg,1\n3 kg,7\n", 'line 2: "1 kg" in column "x"'],
  ["a;x\nu;1.234\nv;2.500\n", 'line 2: "1.234" in column "x" may have decimals or thousands'],
  ["a\tx\nu\t1.234\nv\t987\n", "--decimal"],
  ['a,x\nu,"1,234"\nv,5\n', "--decimal"],
  ["a,x\nu,5\nv,1,234\nw,6\n", "line 3: this row has 3 cells"],
  ['a,x\nu,5\n"v,1\nw,6\n', "line 3: a quote is not closed"],
  ["a,x\nu,5\nv,1\nTotal,6\n", "line 4: this row sums up"],
  ["0,1\n0.5,2.5\n1.5,0.5\n", "line 1: .* may be the header"],
  ["x,2019\n0.5,7\n1.5,3\n", "line 1: .* may be the header"],
  ["12,5\n3,75\n8,1\n", "may be two numbers or one"],
  ["id,x\n1,0.5\n1,2.5\n2,1.5\n2,0.1\n", 'column "id" may name the sequences'],
  ["year,name\n1901,a\n1902,b\n", "seem to count the rows"],
  ["a,b\nu,v\n", "no column holds numbers"],
  ["a,b\n", "no rows"],
  ["", "no rows"],
])("%j is refused", async (text, message) => {
  await expect(read(text)).rejects.toThrow(new RegExp(message));
});

const noise = (at) => (at * 37) % 11;
const rising = (at) => at * at + 0.5;
const beside = (name, valueAt) =>
  read(`${name},x\n${Array.from({ length: 48 }, (_, at) => [valueAt(at), noise(at)]).join("\n")}`);

test.each([
  ["price", rising],
  ["price_index", rising],
  ["index", rising],
  ["T", rising],
  ["cpu time", rising],
  ["step_count", (at) => at * at],
  ["n", (at) => at * at],
  ["rain", (at) => Math.floor((at * at) / 300)],
  ["meter", (at) => at + Math.floor(at / 17)],
  ["dry days", (at) => (at < 20 ? at : (at - 20) % 9)],
  ["battery", (at) => 100 - Math.floor(at * 0.7)],
  ["time", (at) => (at * at) % 7],
  ["hour", (at) => (at * at) % 7],
  ["state", (at) => noise(at) / 4],
])("a measurement named %s is used", async (name, valueAt) => {
  expect((await beside(name, valueAt)).names).toEqual([name, "x"]);
});

test.each([
  ["Bild", (at) => at / 4],
  ["Monat", (at) => ((at + 4) % 12) + 1],
  ["Time (s)", rising],
  ["hour", (at) => Math.floor(at * 1.7) % 24],
  ["year", () => 2024],
  ["", (at) => at * at],
  ["state", (at) => noise(at) % 3],
  ["state_probability", (at) => noise(at) / 16],
])("a column %j that places or labels the rows is left out", async (name, valueAt) => {
  expect(await beside(name, valueAt)).toMatchObject({
    names: ["x"],
    notices: [expect.stringContaining('using column "x" and not')],
  });
});

test("a used column that may be a clock is pointed out", async () => {
  expect((await beside("Zeit", rising)).notices).toEqual([
    expect.stringContaining('"Zeit" never falls'),
  ]);
});

test("a column names the sequences, whose rows need not be together", async () => {
  const text = "t,animal,x\n1,fox,5\n1,hare,7\n2,fox,3\n2,hare,9\n3,fox,4\n";
  expect((await read(text, { sequenceColumn: "animal" })).values).toEqual([
    [5, 3, 4],
    [7, 9],
  ]);
  expect((await read(text)).notices.at(-1)).toContain('"animal" may name several sequences');
  expect((await read("date,x\n2024-02-01,5\n2024-01-01,3\n")).notices.at(-1)).toContain(
    "runs backwards",
  );
});

test("a model's columns are found by name", async () => {
  const wanted = { width: 2, columns: ["y", "x"] };
  expect((await read("x,z,y\n1,2,3\n", {}, wanted)).values).toEqual([[3, 1]]);
  await expect(read("x,z\n1,2\n", {}, wanted)).rejects.toThrow('no column "y"');
  await expect(read("1.5\n", {}, wanted)).rejects.toThrow("must be 2");
});
