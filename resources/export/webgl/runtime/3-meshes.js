
// A vertex is its position, normal, uv, colour and the way that it grows.
// Each one's size and offset.
/** @type {Record<string, number[]>} */
const vertexMembers = {position: [3, 0], normal: [3, 3], uv: [2, 6], color: [4, 8], grow: [3, 12]};
const vertexSize = 15;
/** @typedef {{vertices: Float32Array, indices: Uint32Array, corners?: number, extras?: Float32Array[]}} MeshData */

// The text of an element at the end of this page.
/** @type {(id: string) => string} */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

// The numbers of vertices and of indices, then each list and each extra attribute, in base 64.
/** @type {(id: string, corners?: number, extras?: number) => MeshData} */
fx.loadMesh = (id, corners = 3, extras = 0) => {
    const text = atob(textOf(id));
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i)).buffer;
    const [vertices, indices] = new Uint32Array(bytes, 0, 2);
    return {vertices: new Float32Array(bytes, 8, vertices * vertexSize),
            indices: new Uint32Array(bytes, 8 + 4 * vertices * vertexSize, indices), corners,
            extras: Array.from({length: extras}, (_, i) => new Float32Array(bytes, 8 + 4 * (vertices * (vertexSize + 4 * i) + indices), 4 * vertices))};
};

// A mesh made ready to cast shadow volumes.
class Caster {
    /** @param {MeshData} mesh */
    constructor({vertices, indices, corners = 3})
    {
        /** @type {Map<string, number>} */
        const numbers = new Map();
        /** @type {Vector[]} */
        this.positions = [];
        this.corners = indices.subarray(0, corners === 3 ? undefined : 0).map((index) => {
            const position = [...vertices.subarray(index * vertexSize, index * vertexSize + 3)];
            if (!numbers.has(String(position)))
                numbers.set(String(position), this.positions.push(position) - 1);
            return Number(numbers.get(String(position)));
        });
    }

    /**
     * The volume in the mesh's own space, for the mesh at `model` and a light in the world.
     * @param {Matrix} model @param {Vector} light @param {boolean} capped @param {number} length
     * @returns {MeshData}
     */
    volume(model, light, capped, length)
    {
        // Each vertex has a twin, `far` places on, that is pushed away from the light.
        const {positions, corners} = this;
        const far = positions.length;
        const vertices = new Float32Array(2 * far * vertexSize);
        if (determinant(model) === 0)
            return {vertices, indices: new Uint32Array()};
        const local = apply(inverse(model), light);
        const rays = positions.map((position) => minus(xyz(local), times(position, local[3])));
        const rest = [0, 0, 1, 0, 0, 1, 1, 1, 1];
        positions.forEach((position, i) => {
            const reach = length / Math.max(Math.hypot(...xyz(apply(model, [...rays[i], 0]))), 1e-20);
            vertices.set([...position, ...rest], i * vertexSize);
            vertices.set([...minus(position, times(rays[i], reach)), ...rest], (far + i) * vertexSize);
        });

        // Edges between two lit triangles cancel. What is left is the silhouette.
        const indices = [];
        /** @type {Map<number, number>} */
        const balance = new Map();
        for (let i = 0; i < corners.length; i += 3) {
            const [a, b, c] = corners.subarray(i, i + 3);
            if (dot(cross(minus(positions[b], positions[a]), minus(positions[c], positions[a])), rays[a]) <= 0)
                continue;
            for (const [from, to] of [[a, b], [b, c], [c, a]]) {
                const edge = Math.min(from, to) * far + Math.max(from, to);
                balance.set(edge, (balance.get(edge) ?? 0) + (from < to ? 1 : -1));
            }
            if (capped)
                indices.push(a, b, c, far + a, far + c, far + b);
        }
        for (const [edge, count] of balance) {
            const ends = [Math.floor(edge / far), edge % far];
            const [a, b] = count > 0 ? ends : ends.reverse();
            for (let i = Math.abs(count); i > 0; --i)
                indices.push(b, a, far + a, b, far + a, far + b);
        }
        return {vertices, indices: new Uint32Array(indices)};
    }
}
fx.Caster = Caster;
