// The types of what the exporter writes above the runtime. `./run lint` checks the runtime against them.
declare const demo: {
    camera: {eye: Vector; target: Vector; fov: number; near: number; far: number};
    lights: Light[];
    stencilBits: number;
    animated: boolean;
};

type Scene = Record<string, unknown>;
type DrawEffect = (gl: WebGL2RenderingContext, scene: Scene, camera: Pass, buffers: Framebuffers) => void;
type FigureStep = {caption: string; into: string; calls: number};
type FigureValue = {name: string; label: string; kind: "color" | "real" | "whole"};
type Variant = {drawEffect: DrawEffect; makeScene: (renderer: Renderer) => Scene; steps: FigureStep[]};

declare const drawEffect: DrawEffect;
declare const makeScene: Variant["makeScene"];
declare const params: Record<string, number | number[]>;
declare const figure: {switches: {label: string; on: boolean}[]; values: FigureValue[]; variants: (() => Variant)[]};
