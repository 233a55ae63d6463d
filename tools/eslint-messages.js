// An ESLint rule: whatever a reader can see or hear is a message, which the build can translate.

/** Where each function of language.js takes its message. */
const MESSAGE_AT = { tr: 0, trNodes: 0, trIn: 1, trPlural: 0 };
/** Functions whose strings are selectors, media queries or for programmers. */
const TAKES_CODE =
  /^(querySelector(All)?|closest(To)?|matches|findAll|required|matchMedia|(Type|Range|Ask)?Error|warn)$/;
/** How many arguments come before the children, in functions that build elements. */
const CHILDREN_FROM = { h: 2, svg: 2, button: 2, fill: 1, setText: 1, pageLink: 3 };
const SPOKEN_ATTRIBUTES =
  /^(aria-(label|description|roledescription|valuetext)|title|alt|placeholder)$/;
const CODE_ATTRIBUTES = /^(class|style|d|transform|rel|accept|key|easing|rootMargin)$/;
const KEY_NAMES = /^(Arrow\w*|Page\w+|Home|End|Enter|Escape|Tab|Backspace|Delete)$/;
const ATTRIBUTE_SELECTOR = /\w\[[\w-]+[\]=]/;

const WORD = /[A-Za-z]{2}/;
/** A capitalised word, or a word with a space beside it. */
const PROSE =
  /^[A-Z][a-z]+[.:!?…]?$|(^|\s)[(“]?[A-Za-z’']{2,}[.,:;!?)]?\s|\s[A-Za-z’']{2,}[.,:;!?)…]?$/;

const nameOf = (node) => String(node.name ?? node.property?.name ?? node.value);
const isDoubleQuoted = (node) => node?.type === "Literal" && node.raw.startsWith('"');

/** The outermost expression whose value may be this one's, or hold it. */
function wholeValue(node) {
  const { parent } = node;
  const passesOn =
    /^(Logical|Array)Expression$|^TemplateLiteral$/.test(parent.type) ||
    (parent.type === "ConditionalExpression" && parent.test !== node) ||
    parent.operator === "+";
  return passesOn ? wholeValue(parent) : node;
}

function isForReader(node, text) {
  const value = wholeValue(node);
  const { parent } = value;
  if (/^(Import|Export|SwitchCase|BinaryExpression)/.test(parent.type)) return false;
  if (parent.type === "Property") {
    if (parent.key === value || CODE_ATTRIBUTES.test(nameOf(parent.key))) return false;
    if (SPOKEN_ATTRIBUTES.test(nameOf(parent.key))) return WORD.test(text);
  }
  if (parent.arguments) {
    const [name, at] = [nameOf(parent.callee), parent.arguments.indexOf(value)];
    if (TAKES_CODE.test(name) || at <= MESSAGE_AT[name]) return false;
    if (parent.arguments[0].value === "code") return false;
    if (at >= CHILDREN_FROM[name]) return WORD.test(text);
  }
  return PROSE.test(text) && !KEY_NAMES.test(text) && !ATTRIBUTE_SELECTOR.test(text);
}

export default {
  meta: {
    messages: {
      loose: "Write words for the reader as one whole message: tr(…), from language.js.",
      computed: "A message is one double-quoted literal, so that the build can find it.",
    },
  },
  create(context) {
    const check = (node, text) => {
      if (isForReader(node, text)) context.report({ node, messageId: "loose" });
    };
    return {
      Literal: (node) => typeof node.value === "string" && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map((one) => one.value.raw).join("0")),
      CallExpression(node) {
        if (!Object.hasOwn(MESSAGE_AT, node.callee.name)) return;
        const literals = node.arguments.slice(0, MESSAGE_AT[node.callee.name] + 1);
        if (!literals.flatMap((one) => one.elements ?? one).every(isDoubleQuoted))
          context.report({ node, messageId: "computed" });
      },
    };
  },
};
