// The module in which the build hands the engine to the page.
declare module "virtual:engine" {
  const gzippedBase64: string;
  export default gzippedBase64;
}
