import type { Node, Target } from "../../expander/node.js";
import { bind, callKnown, constant, sequence, withValue } from "../../expander/node.js";
import { anyResult, natural } from "../../runtime/kinds.js";
import { resultArityError } from "../../runtime/messages.js";
import { internal } from "../../runtime/primitive.js";
import type { Place } from "../../values/place.js";
import { valuesOf } from "../../values/values.js";

const countValues = internal("values", [anyResult, natural], (result, count) => {
  if (valuesOf(result).length !== count) throw resultArityError(count, valuesOf(result).length);
  return result;
});
const nthValue = internal("values", [anyResult, natural], (result, index) => valuesOf(result)[index]);

export function bindValues(place: Place, targets: readonly Target[], values: Node, store = bind): Node {
  return withValue(callKnown(place, countValues, [values, constant(targets.length)]), (held) =>
    sequence(targets.map((target, index) => store(target, callKnown(place, nthValue, [held, constant(index)])))),
  );
}
