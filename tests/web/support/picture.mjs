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

/** Blupi from behind, under the sky and with grass in that box, with no menu over them. */
function showsOutdoors(picture, lawn) {
    return (
        !showsMenu(picture) &&
        share(picture, [0, 0, 1, 0.3], isSky) > 0.1 &&
        share(picture, lawn, isGrass) > 0.3 &&
        share(picture, [0.45, 0.5, 0.55, 0.85], isBlupi) > 0.04
    );
}

export const showsPlay = (picture) => showsOutdoors(picture, [0, 0.7, 1, 1]);
/** Its lawn lies beyond a paved square. */
export const showsHub = (picture) =>
    showsOutdoors(picture, [0, 0.48, 1, 0.58]) && !showsPlay(picture);
