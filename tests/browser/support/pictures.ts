import { PNG } from "pngjs";

/** A decoded PNG, given as bytes or in base 64. */
export class Picture {
  constructor(png) {
    const { width, height, data } = PNG.sync.read(typeof png === "string" ? Buffer.from(png, "base64") : png);
    Object.assign(this, { width, height, data });
  }

  at(x, y) {
    const from = 4 * (y * this.width + x);
    return [...this.data.subarray(from, from + 3)];
  }

  /** The light in a square around a point: its total, its centre, and how far it spreads along each axis. */
  lightAround(centreX, centreY, reach) {
    let [total, sumX, sumY, sumXX, sumYY] = [0, 0, 0, 0, 0];
    for (let y = centreY - reach; y < centreY + reach; y++) {
      for (let x = centreX - reach; x < centreX + reach; x++) {
        const light = this.at(x, y).reduce((sum, channel) => sum + channel);
        total += light;
        sumX += light * (x + 0.5);
        sumY += light * (y + 0.5);
        sumXX += light * (x + 0.5) ** 2;
        sumYY += light * (y + 0.5) ** 2;
      }
    }
    const [x, y] = [sumX / total, sumY / total];
    return { total, x, y, spreadX: Math.sqrt(sumXX / total - x * x), spreadY: Math.sqrt(sumYY / total - y * y) };
  }

  /** The share of pixels in which some channel differs from `other`'s by more than `tolerance`. */
  shareUnlike(other, tolerance) {
    if (other.width !== this.width || other.height !== this.height) return 1;
    let unlike = 0;
    for (let at = 0; at < this.data.length; at += 4) {
      const gap = (channel) => Math.abs(this.data[at + channel] - other.data[at + channel]);
      if (Math.max(gap(0), gap(1), gap(2)) > tolerance) unlike++;
    }
    return unlike / (this.width * this.height);
  }
}
