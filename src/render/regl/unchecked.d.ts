/** regl without its argument checks, which allocate at every call. */
declare module "regl/dist/regl.unchecked.js" {
  import createRegl from "regl";
  export default createRegl;
}
