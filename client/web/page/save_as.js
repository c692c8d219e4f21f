/* Hands the player a file, among the browser's downloads. */

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function saveAs(name, contents) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
    link.download = name;
    link.click();
}
