import type { BlendingOptions, DrawCommand, Regl, Texture2D } from "regl";
import bulletFragment from "../../../shaders/glsl/bullet.frag?raw";
import bulletVertex from "../../../shaders/glsl/bullet.vert?raw";
import common from "../../../shaders/glsl/common.glsl?raw";
import dressedFragment from "../../../shaders/glsl/dressed.frag?raw";
import dressedVertex from "../../../shaders/glsl/dressed.vert?raw";
import ink from "../../../shaders/glsl/ink.glsl?raw";
import laserFragment from "../../../shaders/glsl/laser.frag?raw";
import laserVertex from "../../../shaders/glsl/laser.vert?raw";
import laserLook from "../../../shaders/glsl/laser-look.glsl?raw";
import laserPictureFragment from "../../../shaders/glsl/laser-picture.frag?raw";
import laserPictureVertex from "../../../shaders/glsl/laser-picture.vert?raw";
import picture from "../../../shaders/glsl/picture.glsl?raw";
import quad from "../../../shaders/glsl/quad.glsl?raw";
import shapeFragment from "../../../shaders/glsl/shape.frag?raw";
import shapeVertex from "../../../shaders/glsl/shape.vert?raw";
import sprite from "../../../shaders/glsl/sprite.glsl?raw";
import table from "../../../shaders/glsl/table.glsl?raw";
import washFragment from "../../../shaders/glsl/wash.frag?raw";
import washVertex from "../../../shaders/glsl/wash.vert?raw";
import type { Texels } from "../atlas/mipmaps.ts";
import type { BackendSetup } from "../backend.ts";
import { PROGRAMS, type Program, SHAPE_PROGRAMS } from "../passes.ts";
import { shaderConstants } from "../shader-constants.ts";
import type { Feeds } from "./feeds.ts";
import type { FeedConfig } from "./records.ts";

const LASER_HEAD = table + quad + laserLook;
const OVER: BlendingOptions = { enable: true, func: { src: "one", dst: "one minus src alpha" } };
const BRIGHTEST: BlendingOptions = { enable: true, func: { src: "one", dst: "one" }, equation: "max" };

function mipmapped(regl: Regl, levels: readonly Texels[], software: boolean): Texture2D {
  const { width, height } = levels[0];
  // regl takes a list of levels here, though its types do not say so.
  const mipmap = levels as unknown as boolean;
  // Blending two levels would double what an image costs software GL.
  const min = software ? "linear mipmap nearest" : "linear mipmap linear";
  return regl.texture({ width, height, mipmap, min, mag: "linear" });
}

/** Makes the draw commands. */
export class Commands {
  readonly backdrop: DrawCommand;
  readonly flash: DrawCommand;
  private readonly constants: string;
  private readonly bulletTexture: Texture2D;
  private readonly imageTexture: Texture2D;

  constructor(
    private readonly regl: Regl,
    private readonly setup: BackendSetup,
    private readonly feeds: Feeds,
    private readonly software: boolean,
  ) {
    const { uniforms, bullets, images } = setup;
    const constants = shaderConstants(setup).map(([name, value]) => `#define ${name} (${value.toFixed(4)})\n`);
    this.constants = `#define ${feeds.name}\n${constants.join("")}`;
    const filter = software ? "nearest" : "linear";
    this.bulletTexture = regl.texture({ ...bullets.texels, min: filter, mag: filter });
    this.imageTexture = mipmapped(regl, images.levels, software);
    this.backdrop = this.wash(uniforms.backdropTop, uniforms.backdropBottom, { enable: false });
    this.flash = this.wash(uniforms.flash, uniforms.flash, OVER);
  }

  /** A draw command for each program, all reading from the same feeds. */
  programs(bullets: FeedConfig, quads: FeedConfig): (program: Program) => DrawCommand {
    const made: Partial<Record<Program, DrawCommand>> = {};
    const commandFor = (program: Program): DrawCommand => {
      made[program] ??= this.program(program, program === "bullets" || program === "dressedBullets" ? bullets : quads);
      return made[program];
    };
    // On a GPU, compiling at the first laser would drop a frame in play. Software GL is better off starting sooner.
    if (!this.software) PROGRAMS.forEach(commandFor);
    return commandFor;
  }

  private program(program: Program, feed: FeedConfig): DrawCommand {
    const { regl } = this;
    const { projection, sampling, showing, veil } = this.setup.uniforms;
    const uniforms = {
      ...feed.uniforms,
      ...this.feeds.tableUniforms,
      projection: () => projection,
      sampling: () => sampling,
      showing: () => showing,
      atlas: this.bulletTexture,
      images: this.imageTexture,
    };
    const config = { ...feed, uniforms, blend: OVER, depth: { enable: false } };
    switch (program) {
      case "bullets":
        return regl({ ...config, ...this.shaders(table + sprite + bulletVertex, ink + bulletFragment) });
      case "dressedBullets":
        return regl({ ...config, ...this.shaders(table + sprite + dressedVertex, ink + picture + dressedFragment) });
      case "veil":
        return this.wash(veil, veil, OVER);
      case "laserBodies":
        return regl({ ...config, ...this.shaders(LASER_HEAD + laserVertex, laserFragment, { CORES: false }) });
      case "laserCores": {
        const blend = regl.hasExtension("EXT_blend_minmax") ? BRIGHTEST : OVER;
        return regl({ ...config, blend, ...this.shaders(LASER_HEAD + laserVertex, laserFragment, { CORES: true }) });
      }
      case "laserPictures":
        return regl({ ...config, ...this.shaders(LASER_HEAD + laserPictureVertex, picture + laserPictureFragment) });
      default:
        return regl({
          ...config,
          ...this.shaders(table + quad + shapeVertex, picture + shapeFragment, SHAPE_PROGRAMS[program]),
        });
    }
  }

  private wash(top: Float32Array, bottom: Float32Array, blend: BlendingOptions): DrawCommand {
    return this.regl({
      ...this.shaders(washVertex, washFragment),
      attributes: { corner: [-1, -1, 3, -1, -1, 3] },
      uniforms: { top: () => top, bottom: () => bottom },
      count: 3,
      blend,
      depth: { enable: false },
    });
  }

  private shaders(vert: string, frag: string, switches: Record<string, boolean> = {}): { vert: string; frag: string } {
    const defines = Object.entries(switches).map(([name, on]) => `#define ${name} ${on}\n`);
    const head = this.constants + defines.join("") + common;
    return { vert: head + vert, frag: head + frag };
  }
}
