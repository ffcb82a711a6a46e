interface Piece {
  text: string;
  /** The formulas between brackets, when there are any. */
  inner?: string[];
  flavor?: string | undefined;
}

const isOperator = (piece: Piece | undefined): boolean => /^[-+*/%]$/.test(piece?.text ?? "");

/** Splits what follows an opening bracket at its commas; returns the parts and what is left after the closing one. */
function readBrackets(text: string): [string[], string] | undefined {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[(),]/g)) {
    if (depth === 0 && mark !== "(") {
      parts.push(text.slice(start, index));
      start = index + 1;
      if (mark === ")") return [parts, text.slice(start)];
    } else if (mark !== ",") depth += mark === "(" ? 1 : -1;
  }
  return undefined;
}

/** Throws on what Foundry's grammar refuses, and on pools in braces and counts in brackets, which are not provided. */
export function tokenise(formula: string): Piece[] {
  const pieces: Piece[] = [];
  const refusal = new SyntaxError(`Cannot read the formula "${formula}".`);
  for (let rest = formula.trim(); rest; rest = rest.trimStart()) {
    const [text = ""] = /^(?:[-+*/%]|[^\s(){}[\]$"+\-*/,%]+)/.exec(rest) ?? [];
    const piece: Piece = { text };
    rest = rest.slice(text.length);
    if (!isOperator(piece)) {
      const brackets = rest.startsWith("(") ? readBrackets(rest.slice(1)) : undefined;
      if (brackets) [piece.inner, rest] = brackets;
      piece.flavor = /^\[([^[\]]+)\]/.exec(rest)?.[1];
      if (piece.flavor) rest = rest.slice(piece.flavor.length + 2);
      if ((!text && !brackets) || (pieces.length && !isOperator(pieces.at(-1)))) throw refusal;
    } else if (!"+-".includes(text) && (!pieces.length || isOperator(pieces.at(-1)))) throw refusal;
    pieces.push(piece);
  }
  if (isOperator(pieces.at(-1))) throw refusal;
  return pieces;
}

/** Arithmetic over numbers and operators, with the usual precedence. */
export function calculate(items: (number | string)[]): number {
  const queue = [...items];
  const operand = (): number => {
    const item = queue.shift() ?? 0;
    return typeof item === "number" ? item : item === "-" ? -operand() : operand();
  };
  let total = 0;
  while (queue.length) {
    let product = operand();
    while (["*", "/", "%"].includes(String(queue[0]))) {
      const [operator, by] = [queue.shift(), operand()];
      product = operator === "*" ? product * by : operator === "/" ? product / by : product % by;
    }
    total += product;
  }
  if (Number.isNaN(total)) throw new Error("The roll did not produce a number.");
  return total;
}
