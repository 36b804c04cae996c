// The library, as one function. bridge.c is the other half.

/**
 * A report of the library. docs/library.md lists the kinds.
 * @typedef {object} Report
 * @property {Record<string, any>} data Its named fields, as in JSON.
 * @property {{name: string | null, label: string, value: unknown}[]} lines Those that people are shown.
 *
 * @typedef {object} Client
 * @property {(kind: string) => boolean} wants Reports that are not wanted cost nothing.
 * @property {(report: Report) => void} report
 * @property {(name: string) => Uint8Array | null} read
 * @property {(name: string, text: string) => void} write
 *
 * @typedef {(task: string, question: string, words: string[], client: Client) => number} Run
 * @typedef {{name: string | null, label: string | null, type: number, value: unknown, members: Field[]}} Field
 */

const [NULL, BOOLEAN, INTEGER, STRING, ARRAY] = [0, 1, 2, 3, 4];
const BAD_DESCRIPTOR = 8;

/** @param {Field} field */
function valueOf({ type, value, members }) {
  if (type < ARRAY) return value;
  if (type === ARRAY) return members.map((each) => each.value);
  return Object.fromEntries(members.flatMap((each) => (each.name === null ? [] : [[each.name, each.value]])));
}

/** @param {WebAssembly.Module} module @returns {Promise<Run>} */
export async function openSolver(module) {
  /** @type {Client} */
  let client;
  /** @type {Field[]} */
  const open = [];
  const bytes = () => new Uint8Array(library.memory.buffer);
  const decoder = new TextDecoder();

  /** @param {number} at */
  const textAt = (at) => decoder.decode(bytes().subarray(at, bytes().indexOf(0, at)));

  /** Copies them into the library's memory, with a NUL after. @param {Uint8Array} source */
  function place(source) {
    const at = library.make_room(source.length + 1);
    if (at === 0) throw new Error("the browser has no more memory to give");
    bytes().set(source, at);
    bytes()[at + source.length] = 0;
    return at;
  }

  /** @type {(name: number, label: number, type: number, number: bigint, text: number) => void} */
  function openField(name, label, type, number, text) {
    const whole = Number.isSafeInteger(Number(number)) ? Number(number) : String(number);
    const value = type === STRING ? textAt(text) : type === INTEGER ? whole : type === BOOLEAN ? whole !== 0 : null;
    open.push({ name: name ? textAt(name) : null, label: label ? textAt(label) : null, type, value, members: [] });
  }

  function closeField() {
    const field = /** @type {Field} */ (open.pop());
    field.value = field.type === NULL ? null : valueOf(field);
    if (open.length) open[open.length - 1].members.push(field);
    else {
      const lines = field.members.flatMap(({ name, label, value }) => (label === null ? [] : [{ name, label, value }]));
      client.report({ data: /** @type {Report["data"]} */ (field.value), lines });
    }
  }

  const page = {
    open_field: openField,
    close_field: closeField,
    is_wanted: (/** @type {number} */ kind) => client.wants(textAt(kind)),
    fetch_file(/** @type {number} */ name) {
      const file = client.read(textAt(name));
      return file ? place(file) : 0;
    },
    keep_file(/** @type {number} */ name, /** @type {number} */ text) {
      client.write(textAt(name), textAt(text));
      return true;
    },
  };

  // Of the system it needs only a clock. It has no file of its own.
  /** @type {Record<string, Function>} */
  const system = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => BAD_DESCRIPTOR]));
  system.clock_time_get = (/** @type {number} */ _id, /** @type {bigint} */ _precision, /** @type {number} */ at) => {
    new DataView(library.memory.buffer).setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
  };

  const { exports } = await WebAssembly.instantiate(module, { page, wasi_snapshot_preview1: system });
  const library = /** @type {{memory: WebAssembly.Memory} & Record<"_initialize" | "make_room" | "run", Function>} */ (
    exports
  );
  library._initialize();

  return (task, question, words, listener) => {
    const strings = [task, question, ...words].map((text) => text.replaceAll("\0", "\uFFFD"));
    client = listener;
    return library.run(place(new TextEncoder().encode(strings.join("\0"))), strings.length);
  };
}
