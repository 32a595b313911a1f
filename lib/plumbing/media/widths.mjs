/** The widths that a picture is scaled to. The commonest on a phone come first. */
export const WIDTHS = [400, 828, 640, 1200, 128, 256, 1600, 2000]
