/** The experience that a level needs in all. */
export function experienceFor(level: number): number {
  return 50 * level * (level - 1);
}

export function levelAt(experience: number): number {
  return Math.floor((1 + Math.sqrt(1 + (4 * experience) / 50)) / 2);
}
