/* What a screenshot shows. Boxes are [left, top, right, bottom], in fractions of the picture. */

export const isGrass = (r, g, b) => g > 110 && g > r + 30 && g > b + 50;
export const isBlupi = (r, g, b) => r > 200 && g > 140 && g < r && b < 90;
const isPanel = (r, g, b) => r < 70 && g < 90 && b > r + 20;
export const isSky = (r, g, b) => b > 200 && b > r + 20;

/** The fraction of the box whose pixels are of that kind. */
export function share({ width, height, data }, [left, top, right, bottom], isKind) {
    let count = 0;
    let total = 0;
    for (let y = Math.floor(top * height); y < bottom * height; y++) {
        for (let x = Math.floor(left * width); x < right * width; x++) {
            const at = 4 * (y * width + x);
            count += isKind(data[at], data[at + 1], data[at + 2]) ? 1 : 0;
            total++;
        }
    }
    return count / total;
}

export const showsMenu = (picture) => share(picture, [0.35, 0.4, 0.65, 0.6], isPanel) > 0.3;

/** Blupi from behind, on grass and under the sky, with no menu over them. */
export function showsPlay(picture) {
    return (
        !showsMenu(picture) &&
        share(picture, [0, 0, 1, 0.3], isSky) > 0.1 &&
        share(picture, [0, 0.7, 1, 1], isGrass) > 0.3 &&
        share(picture, [0.45, 0.5, 0.55, 0.85], isBlupi) > 0.04
    );
}
