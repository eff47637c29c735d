import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatTagged, parseTagged, readTagged, tagStream, trainTagger } from "../index.js";

const row = (id, form, upos = "_", xpos = "_", misc = "_") =>
  [id, form, "_", upos, xpos, "_", "_", "_", "_", misc].join("\t");

const conllu = [
  "# sent_id = 1",
  "# text = Voy al Nuevo México.",
  row("0.1", "yo", "PRON"),
  row(1, "Voy", "VERB", "v"),
  row("2-3", "al"),
  row(2, "a", "ADP", "p"),
  row(3, "el", "DET", "d"),
  row("3.1", "voy", "X"),
  row(4, "Nuevo México", "PROPN", "n", "SpaceAfter=No"),
  row(5, ".", "PUNCT", "f"),
  "",
  row(1, "#", "SYM", "s"),
  row(2, '"', "PUNCT", "f"),
  row(3, "_", "SYM", "s"),
  "",
  "",
].join("\n");
const sentences = [
  {
    words: ["Voy", "a", "el", "Nuevo México", "."],
    tags: ["VERB", "ADP", "DET", "PROPN", "PUNCT"],
  },
  { words: ["#", '"', "_"], tags: ["SYM", "PUNCT", "SYM"] },
];
const columns = formatTagged(sentences, { format: "columns" });
const tagger = trainTagger(parseTagged(conllu.repeat(5)));

async function tagged(input, options = {}, using = tagger) {
  let output = "";
  for await (const piece of tagStream(using, input, options)) output += piece;
  return output;
}

describe("reading", () => {
  test("CoNLL-U gives the rows with an integer id, and its ranges", () => {
    expect(parseTagged(conllu)).toEqual([
      { ...sentences[0], multiwords: [{ form: "al", start: 1, end: 3 }] },
      sentences[1],
    ]);
    expect(parseTagged(conllu, { column: "xpos" })[0].tags).toEqual(["v", "p", "d", "n", "f"]);
  });

  test.each(
    Object.entries({
      "a byte-order mark and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
      "no last newline": (text) => text.trimEnd(),
      "extra blank lines": (text) => `\n${text.replaceAll("\n\n", "\n \n\n")}`,
      "trailing spaces": (text) => text.replaceAll("\n", " \n"),
      "a spreadsheet's padding": (text) => text.replaceAll("\n", "\t\t\n"),
    }),
  )("%s changes nothing", async (_name, change) => {
    for (const text of [conllu, columns]) {
      expect(parseTagged(change(text))).toEqual(parseTagged(text));
      const bytes = [...Buffer.from(change(text))].map((byte) => Uint8Array.of(byte));
      expect(await readTagged(bytes)).toEqual(parseTagged(text));
    }
  });

  test("columns may be parted by spaces, and have remarks and a header", () => {
    const text = "-DOCSTART- -X- O\n\n# sent_id = 1\nAna NNP B-PER\n# # O\n\n1 CD O\n";
    expect(parseTagged(text)).toEqual([
      { words: ["Ana", "#"], tags: ["B-PER", "O"] },
      { words: ["1"], tags: ["O"] },
    ]);
    expect(parseTagged(text, { tagColumn: 2 })[0].tags).toEqual(["NNP", "#"]);
    expect(parseTagged('"Ana"\t"N"\n""""\t"P"')).toEqual([
      { words: ["Ana", '"'], tags: ["N", "P"] },
    ]);
    expect(parseTagged(`Word\tTag\n${columns}`)).toEqual(sentences);
    expect(parseTagged("1\tAna\tN\n", { wordColumn: 2 })).toEqual([
      { words: ["Ana"], tags: ["N"] },
    ]);
  });

  test("the last slash parts a word from its tag", () => {
    expect(parseTagged("1/2/NUM  //SYM\n\n")).toEqual([
      { words: ["1/2", "/"], tags: ["NUM", "SYM"] },
    ]);
  });

  const wordsOf = (text, options = {}) => parseTagged(text, options).map(({ words }) => words);

  test.each([
    ["# id 7\tdomain=es\nLuz _ O\n\n# id 8 domain=es\n# _ O\n", [["Luz"], ["#"]]],
    ["# id 7\tdomain=es\nLuz\tO\n\n# free words\n#\nya\tO\n", [["Luz"], ["ya"]]],
    ["# a longer note\nLuz O\n#sol O\n\n# O\n", [["Luz", "#sol"], ["#"]]],
    ["-DOCSTART- O\nLuz O\n-DOCSTART- O\nya O\n", [["Luz"], ["ya"]]],
    ["# sent_id = 1\nLuz O\n# sent_id = 2\nya O\n", [["Luz"], ["ya"]]],
    ["\nword\ttag\nLuz\tO\nword\ttag\nya\tO\n", [["Luz"], ["ya"]]],
  ])("what stands between the sentences of %j is no word", (text, words) => {
    expect(wordsOf(text)).toEqual(words);
  });

  test.each(["\u00a0", "\u202f", "\u3000"])(
    "the space %j may be a word, or in one",
    async (space) => {
      const words = ["son", `2${space}500`, space, "km"];
      for (const [inside, between] of [
        ["\t", "\n"],
        [" ", "\n"],
        ["/", " "],
      ]) {
        expect(wordsOf(words.map((word) => `${word}${inside}O`).join(between))).toEqual([words]);
      }
      expect(await tagged([`a O\n2${space}5 O\n`])).toMatch(/^a O \w+\n2\s5 O \w+\n\n$/);
      expect(wordsOf("a\tO\n \tO\n")).toEqual([["a", " "]]);
      expect(wordsOf(`a/O${space}b/O`)).toEqual([["a", "b"]]);
    },
  );

  test("column is refused where it would choose nothing", () => {
    const text = "Luz\tPROPN\tNP\n";
    expect(() => parseTagged(text, { column: "upos" })).toThrow("give `tagColumn`");
    expect(parseTagged(text, { column: "upos", tagColumn: 2 })[0].tags).toEqual(["PROPN"]);
    expect(parseTagged(text, { defaultColumn: "xpos" })[0].tags).toEqual(["NP"]);
    expect(parseTagged(conllu, { defaultColumn: "xpos" })[0].tags[0]).toBe("v");
    expect(() => parseTagged(text, { tagsColumn: 2 })).toThrow("tagsColumn is not among");
  });

  const first = row(1, "a", "X");
  test.each([
    [
      `${first}\n2\tb\t_\tX`,
      "line 2: CoNLL-U has 10 columns separated by tabs, and this row has 4",
    ],
    [`${first}\textra`, "this row has 11"],
    [first.replaceAll("\t", " "), "line 1: CoNLL-U has 10 columns separated by tabs"],
    [`${first}\n${row(2, "b")}`, 'line 2: the word "b" has no tag in the UPOS column'],
    [`${first}\n${row(2, "", "X")}`, "line 2: the FORM column is empty"],
    [`${first}\n${first}`, "a blank line must end each sentence"],
    [`${first}\n${row(3, "c", "X")}`, 'line 2: the ID "3" stands where word 2 is due'],
    [`${row("1-2", "ab")}\n${first}`, "line 2: the sentence ends inside a range"],
    [`# global.columns = ID FORM UPOS\n1\ta\tX`, "line 1: this is CoNLL-U Plus"],
    ["a\tX\nb\tX\nc\n", 'line 3: the word "c" has no tag'],
    ["a\tX\tO\nb\tX\tO\nc\tX\n", "line 3: this row has 2 columns and the first has 3"],
    ["a/X b/X\nc/X d", 'line 2: the word "d" has no tag'],
    ["a/X b\nc/X d", 'line 1: the word "b" has no tag'],
    ["a,X\nb,X", "line 1: commas or semicolons part these columns"],
    ["Birds_NNS sing_VBP\nCats_NNS nap_VBP", "line 1: these words are written as word_TAG"],
    ["\nBirds|NNS sing|VBP well|RB\nNap|VB", "line 2: these words are written as word|TAG"],
    ["Names\na\tX\nb\tX", 'line 1: the word "Names" has no tag'],
    ["My names\nword tag\na X", 'line 1: "My names" may be a title above the table'],
    ["Names\t2020\nword\ttag\na\tX", "may be a title above the table"],
    ["a X\n# note\nb X Y", "line 3: this row has 3 columns"],
    ["a X\n\n# note\nb X", "line 3: this may be a comment or a word"],
    ["doc\tword\ttag\nx\ta\tX", "give `wordColumn: 2`"],
    ["word\ttag\tnote\na\tX\tok", 'the last column, "note", may not hold the tags'],
    ["a\tX\rb\tX\r", "carriage returns alone"],
    [`"# text = a, b"\n${first}`, "line 1: the line is in quotes"],
  ])("%j is refused", (text, message) => {
    expect(() => parseTagged(text)).toThrow(message);
  });

  test("an error far into a stream has its file and line", async () => {
    const chunks = [conllu.repeat(1000), "1\tcut"];
    await expect(readTagged({ name: "a.conllu", chunks })).rejects.toThrow("a.conllu, line 15001");
  });
});

describe("writing", () => {
  test("what is written is read back", () => {
    const word = fc.stringMatching(/^[a-cñ#/_.1]{1,4}$/);
    const pairs = fc.array(fc.tuple(word, fc.constantFrom("A", "B-c", "#")), { minLength: 1 });
    const format = fc.constantFrom("conllu", "columns", "slash");
    fc.assert(
      fc.property(fc.array(pairs, { minLength: 1 }), format, (rows, format) => {
        const given = rows.map((row) => ({
          words: row.map(([w]) => w),
          tags: row.map(([, t]) => t),
        }));
        expect(parseTagged(formatTagged(given, { format }), { format })).toEqual(given);
      }),
    );
  });

  test("what a format cannot hold is refused", () => {
    expect(() => formatTagged(sentences)).toThrow('"Nuevo México" cannot be written in word/TAG');
    expect(() => formatTagged([{ words: ["a"], tags: ["X/Y"] }])).toThrow("X/Y");
    expect(() => formatTagged([{ words: ["a\tb"], tags: ["X"] }], { format: "conllu" })).toThrow(
      "CoNLL-U",
    );
  });
});

describe("tagging a stream", () => {
  test("of CoNLL-U only the tagger's column changes, and only in words", async () => {
    const without = (field) =>
      conllu.replace(/^\d+\t.*/gm, (line) => line.split("\t").with(field, "_").join("\t"));
    expect(await tagged([without(3)])).toBe(conllu);
    const xpos = trainTagger(parseTagged(conllu.repeat(5), { column: "xpos" }), { column: "xpos" });
    expect(await tagged([without(4)], {}, xpos)).toBe(conllu);
  });

  test("confidence joins the MISC column once", async () => {
    const once = await tagged([conllu], { confidence: true });
    expect(once).toMatch(/\tSpaceAfter=No\|Confidence=[01]\.\d{4}\n/);
    expect(await tagged([once], { confidence: true })).toBe(once);
  });

  test.each([
    ["Voy a el .\n\nVoy\n", "Voy/VERB a/ADP el/DET ./PUNCT\n\nVoy/VERB\n"],
    ["Voy al Perú.", "Voy/VERB a/ADP el/DET Perú/PROPN ./PUNCT\n"],
    ["Voy/DET a/DET", "Voy/VERB a/ADP\n"],
    ["Voy\na\n\nel\nNuevo México", "Voy\tVERB\na\tADP\n\nel\tDET\nNuevo México\tPROPN\n\n"],
    ["Voy DET\na DET\n", "Voy DET VERB\na DET ADP\n\n"],
    ["Voy v B-X\na p O\n", "Voy v B-X VERB\na p O ADP\n\n"],
    ["Voy\tir\na\t\n.\t.\n", "Voy\tir\tVERB\na\t\tADP\n.\t.\tPUNCT\n\n"],
    ['Voy a el México"', 'Voy/VERB a/ADP el/DET México/PROPN "/PUNCT\n'],
    ["Voy\ta el .\nVoy\n", "Voy/VERB a/ADP el/DET ./PUNCT\nVoy/VERB\n"],
    ["", ""],
  ])("the format of %j is made out", async (input, output) => {
    expect(await tagged([input])).toBe(output);
  });

  test.each([
    ["take1\tVoy a el Nuevo México.\n", 1],
    ["take1\tVoy.\ntake2\tVoy.\n", 1],
    ["Voy\tyes\n\nVoy a el Nuevo México\tno\n", 3],
    ["Voy\n.\n\nVoy a el Nuevo México\n", 4],
    [`${"Voy\n.\n\n".repeat(50)}Voy a el Nuevo México\n`, 151],
    ["Voy DET\na DET\nVoy a el\n", 3],
    ["Voy_VERB a_ADP\n", 1],
    ["Viajes\t\t\nword\tlemma\ttag\nVoy\tir\tVERB\n", 1],
    ["\nViajes\t\n\t\nVoy\tir\n.\t.\n", 2],
    ["Viajes\n\nVoy VERB\na ADP\n", 1],
    ["take1\tVoy.\n\ntake2\tVoy.\n", 1],
    ["Voy a el Nuevo México\tyes\nVoy a el Perú\tO\n", 1],
  ])("%j may be misread, so the format is asked for", async (input, line) => {
    await expect(tagged([input])).rejects.toThrow(new RegExp(`^line ${line}: .*\`format`));
    expect(await tagged([input], { format: "text" })).toContain("/");
  });

  test("bare words are read as they are among rows that are not bare", async () => {
    const word = fc.constantFrom("Voy", "ñ", "#", '"', '"a"', '"a,b"', "-DOCSTART-", "-", "", "");
    await fc.assert(
      fc.asyncProperty(fc.array(word), async (words) => {
        const text = `Voy\n.\n\n${words.map((word) => `${word}\n`).join("")}`;
        const outcome = (text) => tagged(text).catch(({ message }) => message);
        const general = await outcome(text.replaceAll("\n", "\r\n"));
        expect(await outcome(text)).toBe(general.replaceAll("\r", ""));
      }),
    );
  });

  test("text is taken as tokens only if the user says so", async () => {
    expect(await tagged(['"Voy" al'], { tokenizer: "whitespace" })).toMatch(
      /^"Voy"\/\w+ al\/\w+\n$/,
    );
  });

  test("tokenized text is text, though punctuation be a tag", async () => {
    const penn = trainTagger(parseTagged("go/VB ./."));
    expect(await tagged(["go .\ngo .\n"], {}, penn)).toBe("go/VB ./.\ngo/VB ./.\n");
  });

  test.each([conllu, `word\ttag\n${columns}`, "Voy/VERB a/DET\n\nVoy/VERB\n"])(
    "lines written back keep their ends: %j",
    async (text) => {
      const crlf = (lines) => lines.replaceAll("\n", "\r\n");
      const options = { confidence: !text.includes("/") };
      const expected = crlf(await tagged([text], options));
      expect(await tagged([crlf(text)], options)).toBe(expected);
      expect(await tagged([crlf(text.trimEnd())], options)).toBe(expected);
      expect(await tagged(["Voy\r\n.\n \t\r\n"])).toBe("Voy\tVERB\r\n.\tPUNCT\n \t\r\n");
    },
  );

  test("one word a line is a column only if something ends its sentences", async () => {
    await expect(tagged(["Voy\nel\n\n"])).rejects.toThrow(/format: "text".*format: "columns"/);
    expect(await tagged(["Voy\nel\n"], { format: "text" })).toBe("Voy/VERB\nel/DET\n");
    expect(await tagged(["Voy\na\n"], { format: "columns" })).toBe("Voy\tVERB\na\tADP\n\n");
    expect(await tagged(["Voy\n.\n"])).toBe("Voy\tVERB\n.\tPUNCT\n\n");
    expect(await tagged(["Voy\na\n\nVoy\n"])).toBe("Voy\tVERB\na\tADP\n\nVoy\tVERB\n\n");
    expect(await tagged(["Voy.\nVoy.\n"])).toBe("Voy/VERB ./PUNCT\nVoy/VERB ./PUNCT\n");
  });

  test("prose becomes valid CoNLL-U", async () => {
    const output = await tagged(["Voy. Voy\nal Perú."], { prose: true, outputFormat: "conllu" });
    expect(output.split("\n\n")[1].split("\n")).toEqual([
      "# sent_id = 1-2",
      "# text = Voy al Perú.",
      row(1, "Voy", "VERB"),
      row("2-3", "al"),
      row(2, "a", "ADP"),
      row(3, "el", "DET"),
      row(4, "Perú", "PROPN", "_", "SpaceAfter=No"),
      row(5, ".", "PUNCT"),
    ]);
  });

  test("how the input is cut does not matter, and files do not run together", async () => {
    const text = conllu.repeat(300);
    expect(await tagged(text.match(/.{1,37}/gs))).toBe(text);
    expect(await tagged([{ chunks: [conllu.trimEnd()] }, { chunks: [conllu] }])).toBe(
      conllu + conllu,
    );
  });

  test.each(["Voy a el .\n", "Voy\n.\n", conllu])("endless %j is answered", async (piece) => {
    const endless = (function* () {
      for (;;) yield piece.repeat(500);
    })();
    expect((await tagStream(tagger, endless).next()).value).toContain("VERB");
  });

  test.each([
    [{ format: "xml" }, "format must be one of"],
    [{ confidence: true, outputFormat: "slash" }, "confidence has no place"],
    [{ prose: true, format: "conllu" }, "prose is for text"],
    [{ wordColumn: 0 }, "wordColumn must be"],
    [{ quoted: true, format: "conllu" }, "quoted is for columns"],
    [{ confidences: true }, "confidences is not among"],
  ])("%j is refused by name", async (options, message) => {
    await expect(tagged(["a"], options)).rejects.toThrow(message);
  });
});

describe("tables from other programs", () => {
  const commas = [{ words: ["1,000", ",", '"a"'], tags: ["CD", ",", "NN"] }];

  test("quotes are removed only if the user asks, and never from CoNLL-U", () => {
    const rows = ['"1,000"\tCD', '","\t","', '"""a"""\tNN'];
    const table = `"# text = 1,000, a"\n${rows.join("\n")}\n`;
    const literal = ['"1,000"', '","', '"""a"""'];
    expect(() => parseTagged(table)).toThrow(/line 2: .*`quoted`/);
    expect(parseTagged(table, { quoted: true })).toEqual(commas);
    expect(parseTagged(table, { format: "columns" })[0].words).toEqual(literal);
    expect(parseTagged(`${table}"\tP`)[0].words).toEqual([...literal, '"']);
    const treebank = rows.map((line, index) => row(index + 1, ...line.split("\t"))).join("\n");
    expect(parseTagged(treebank)[0].words).toEqual(literal);
  });

  test("a column of row numbers is not taken for the words", () => {
    const numbered = "1\tel\tDET\n2\tgato\tNOUN\n3\tcome\tVERB\n";
    expect(() => parseTagged(numbered, { format: "columns" })).toThrow("`wordColumn: 2`");
    expect(parseTagged(numbered, { wordColumn: 2 })[0].words).toEqual(["el", "gato", "come"]);
    expect(() => parseTagged(numbered, { wordColumn: 2, tagColumn: 5 })).toThrow("no column 5");
  });

  test.each(["word\tpos\tchunk", "Token\tlemma\tner_tags"])("%j is a header", async (header) => {
    const table = `${header}\nVoy\tx\tVERB\na\ty\tADP\n`;
    expect(parseTagged(table)).toEqual([{ words: ["Voy", "a"], tags: ["VERB", "ADP"] }]);
    expect(await tagged([table])).toBe(
      `${header}\tpredicted\nVoy\tx\tVERB\tVERB\na\ty\tADP\tADP\n\n`,
    );
  });

  test("commas between columns, and the mark of a joined file, are named", async () => {
    await expect(tagged(["Voy,VERB\na,ADP\n\nel,DET\n"])).rejects.toThrow(
      "save the file with tabs",
    );
    expect(() => parseTagged(`${conllu}\uFEFF${conllu}`)).toThrow("line 16: a byte-order mark");
  });

  test("a curly apostrophe is split and tagged like a straight one", async () => {
    const english = trainTagger(parseTagged("I/PRON do/AUX n't/PART go/VERB ./PUNCT\n".repeat(3)));
    expect(await tagged(["I don’t go."], {}, english)).toBe(
      "I/PRON do/AUX n’t/PART go/VERB ./PUNCT\n",
    );
  });
});
