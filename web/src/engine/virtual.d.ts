declare module "virtual:engine" {
  const gzippedBase64: string;
  export default gzippedBase64;
}
