// Numbers and matrices. A matrix is 16 numbers, column by column.
/** @typedef {number[]} Vector */
/** @typedef {number[]} Matrix */
const fx = {};

// These five give what their C++ namesakes give, for NaN and halves too.
/** @type {(a: number, b: number) => number} */
fx.min = (a, b) => (b < a ? b : a);
/** @type {(a: number, b: number) => number} */
fx.max = (a, b) => (a < b ? b : a);
/** @type {(a: number, b: number) => number} */
fx.pow = (a, b) => (a === 1 || (a === -1 && Math.abs(b) === Infinity) ? 1 : a ** b);
/** @type {(a: number) => number} */
fx.round = (a) => Math.sign(a) * Math.round(Math.abs(a));
/** @type {(a: number, b: number) => number} */
fx.modulo = (a, b) => a - b * Math.floor(a / b);
/** @type {(a: number) => number} */
fx.toInt = (a) => Math.min(Math.max(a, -(2 ** 31)), 2 ** 31 - 1) | 0;
/** @type {(a: number) => number} */
fx.toMask = (a) => (Math.abs(a) < 1e18 ? a >>> 0 : 0);
// A framebuffer's side that is a fraction of the picture's.
/** @type {(pixels: number, fraction: number) => number} */
fx.fractionOf = (pixels, fraction) => Math.max(fx.toInt(fx.round(pixels * fraction)), 1);

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vector, factor: number) => Vector} */
const times = (a, factor) => a.map((x) => x * factor);
/** @type {(a: Vector, b: Vector) => Vector} */
const minus = (a, b) => a.map((x, i) => x - b[i]);
/** @type {(a: Vector) => Vector} */
const xyz = (a) => a.slice(0, 3);
/** @type {(a: Vector) => Vector} */
const unit = (a) => times(a, 1 / Math.hypot(...a));

/** @type {(entry: (row: number, column: number) => number) => Matrix} */
const matrix = (entry) => Array.from({length: 16}, (_, i) => entry(i % 4, i >> 2));
/** @type {(...rows: Vector[]) => Matrix} */
const byRows = (...rows) => matrix((row, column) => rows[row][column]);
/** @type {(m: Matrix, i: number) => Vector} */
const columnOf = (m, i) => m.slice(4 * i, 4 * i + 4);
/** @type {(m: Matrix, v: Vector) => Vector} */
const apply = (m, v) => [0, 1, 2, 3].map((i) => m[i] * v[0] + m[4 + i] * v[1] + m[8 + i] * v[2] + m[12 + i] * v[3]);
/** @type {(factor: Vector) => Matrix} */
const scaling = (factor) => matrix((row, column) => (row === column ? factor[row] ?? 1 : 0));
const identity = scaling([]);
/** @type {(offset: Vector) => Matrix} */
const translation = (offset) => [...identity.slice(0, 12), ...offset, 1];
// The identity, less the outer product of two vectors.
/** @type {(a: Vector, b: Vector) => Matrix} */
const projector = (a, b) => matrix((row, column) => Number(row === column) - a[row] * b[column]);
/** @type {(...factors: Matrix[]) => Matrix} */
fx.product = (...factors) => factors.reduce((a, b) => [0, 1, 2, 3].flatMap((i) => apply(a, columnOf(b, i))));

/** @type {(m: Matrix, row: number, column: number) => number} */
function cofactor(m, row, column)
{
    const [a, b, c] = [0, 1, 2, 3].filter((i) => i !== column).map((i) => columnOf(m, i).filter((_, j) => j !== row));
    return ((row + column) % 2 ? -1 : 1) * dot(a, cross(b, c));
}

/** @type {(m: Matrix) => number} */
const determinant = (m) => dot(columnOf(m, 0), [0, 1, 2, 3].map((row) => cofactor(m, row, 0)));
/** @type {(m: Matrix) => Matrix} */
const inverse = (m) => times(matrix((row, column) => cofactor(m, column, row)), 1 / determinant(m));

/** @type {(degrees: number, axis: Vector) => Matrix} */
function rotation(degrees, axis)
{
    if (!(Math.hypot(...axis) > 0))
        return identity;
    const [x, y, z] = unit(axis);
    const c = Math.cos(degrees * Math.PI / 180), s = Math.sin(degrees * Math.PI / 180), t = 1 - c;
    return byRows([t * x * x + c, t * x * y - s * z, t * x * z + s * y, 0],
                  [t * x * y + s * z, t * y * y + c, t * y * z - s * x, 0],
                  [t * x * z - s * y, t * y * z + s * x, t * z * z + c, 0], [0, 0, 0, 1]);
}

// With +Y up; with -Z up when it looks straight along Y.
/** @type {(eye: Vector, target: Vector) => Matrix} */
fx.lookAt = (eye, target) => {
    const back = unit(minus(eye, target));
    const right = unit(cross(back[0] === 0 && back[2] === 0 ? [0, 0, -1] : [0, 1, 0], back));
    return byRows(...[right, cross(back, right), back].map((axis) => [...axis, -dot(axis, eye)]), [0, 0, 0, 1]);
};

// Scaled, turned about X, then Y, then Z, and moved.
/** @type {(position: Vector, angles: Vector, size: Vector) => Matrix} */
fx.place = (position, [x, y, z], size) =>
    fx.product(translation(position), rotation(z, [0, 0, 1]), rotation(y, [0, 1, 0]), rotation(x, [1, 0, 0]), scaling(size));

// Lays the XY plane on `plane`.
/** @type {(plane: Vector, centre: Vector, size: Vector) => Matrix} */
fx.onPlane = (plane, centre, size) => {
    const normal = unit(xyz(plane));
    const height = dot(plane, [...centre, 1]) / Math.hypot(...xyz(plane));
    return fx.product(translation(minus(centre, times(normal, height))),
                      inverse(fx.lookAt([0, 0, 0], times(normal, -1))), scaling(size));
};

// The inverse transpose up to a positive factor, as 9 numbers.
/** @type {(m: Matrix) => number[]} */
function normalMatrix(m)
{
    const [x, y, z] = [0, 1, 2].map((i) => xyz(columnOf(m, i)));
    return times([...cross(y, z), ...cross(z, x), ...cross(x, y)], dot(x, cross(y, z)) < 0 ? -1 : 1);
}
