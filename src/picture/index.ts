export {
  type Across,
  above,
  added,
  alignment,
  anchorOf,
  beside,
  cropped,
  type Down,
  drawnOn,
  framed,
  overlaid,
  placed,
  reoriented,
  scaled,
} from "./arranging.js";
export { BLACK, type Colour, colourNamed, faded, WHITE } from "./colours.js";
export { displayList, type Placed, textsIn } from "./display-list.js";
export {
  bitmap,
  type Corner,
  type CurveEnd,
  curveShape,
  ellipse,
  line,
  lineShape,
  polygon,
  polygonShape,
  pulledPolygon,
  rectangle,
  regularCorners,
  textLine,
} from "./figures.js";
export { penFor, textStrokes } from "./font.js";
export {
  applied,
  boundsOf,
  composed,
  cornersOf,
  type Matrix,
  type Point,
  plus,
  polar,
  radians,
  rotation,
  scaling,
  translation,
} from "./geometry.js";
export { dashesOf, penAt, traceOf } from "./outlines.js";
export { isPng, pngPicture } from "./png.js";
export { Raster } from "./raster.js";
export { looksTheSame } from "./sameness.js";
export {
  type Budget,
  type Font,
  HAIRLINE,
  inPixels,
  type Leaf,
  moved,
  type Paint,
  PEN_CAPS,
  PEN_JOINS,
  PEN_STYLES,
  type Pen,
  type Picture,
  type Pixels,
  pictureOf,
  type Shape,
  unmarkedBytes,
} from "./shape.js";
