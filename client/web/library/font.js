/* Text, measured and drawn by a 2D canvas, for font.c. Lengths are in heights of a line. */
mergeInto(LibraryManager.library, {
    $Typesetter: {
        FAMILIES: '"DejaVu Sans", Verdana, system-ui, sans-serif',
        LINE_IN_EMS: 1.164,
        MEASURING_PIXELS: 100,
        lastNumber: 0x10ffff /* Those of lines come after the last character's. */,
        context: null,
        numbers: {} /* Of lines, by their text with a quote before it. */,
        pieces: {} /* By number: the text, and what is known of it. */,

        /* The context, set for lines of this height. */
        prepare: function (pixels, leftwards) {
            if (!Typesetter.context) {
                const canvas = document.createElement('canvas');
                Typesetter.context = canvas.getContext('2d', { willReadFrequently: true });
            }
            return Object.assign(Typesetter.context, {
                font: `bold ${pixels / Typesetter.LINE_IN_EMS}px ${Typesetter.FAMILIES}`,
                direction: leftwards ? 'rtl' : 'ltr',
                textAlign: 'left',
                fillStyle: 'white',
            });
        },
        measure: function (text) {
            const pixels = Typesetter.MEASURING_PIXELS;
            return Typesetter.prepare(pixels, false).measureText(text).width / pixels;
        },
        add: function (number, text, leftwards) {
            Typesetter.pieces[number] = { text, leftwards, width: Typesetter.measure(text) };
            return Typesetter.pieces[number];
        },
        piece: function (number) {
            return Typesetter.pieces[number] || Typesetter.add(number, String.fromCodePoint(number));
        },
    },

    js_font_name_line__deps: ['$Typesetter'],
    js_font_name_line: function (pointer, leftwards) {
        const text = UTF8ToString(pointer);
        const key = `'${text}`;
        if (!Typesetter.numbers[key]) {
            Typesetter.numbers[key] = ++Typesetter.lastNumber;
            Typesetter.add(Typesetter.lastNumber, text, leftwards);
        }
        Typesetter.pieces[Typesetter.numbers[key]].used = true;
        return Typesetter.numbers[key];
    },

    js_font_tidy__deps: ['$Typesetter'],
    js_font_tidy: function () {
        for (const [key, number] of Object.entries(Typesetter.numbers)) {
            if (Typesetter.pieces[number].used) {
                Typesetter.pieces[number].used = false;
            } else {
                delete Typesetter.pieces[number];
                delete Typesetter.numbers[key];
            }
        }
    },

    js_font_advance__deps: ['$Typesetter'],
    js_font_advance: function (symbol) {
        return Typesetter.piece(symbol).width;
    },

    js_font_measure__deps: ['$Typesetter'],
    js_font_measure: function (text, bytes) {
        return Typesetter.measure(UTF8ToString(text, bytes));
    },

    js_font_box__deps: ['$Typesetter'],
    js_font_box: function (symbol, pixels, box) {
        const { text, leftwards } = Typesetter.piece(symbol);
        const ink = Typesetter.prepare(pixels, leftwards).measureText(text);
        const left = Math.floor(-ink.actualBoundingBoxLeft);
        const top = Math.floor(-ink.actualBoundingBoxAscent);
        const width = Math.ceil(ink.actualBoundingBoxRight) - left;
        const height = Math.ceil(ink.actualBoundingBoxDescent) - top;
        HEAP32.set([left, top, width, height], box / 4);
    },

    js_font_paint__deps: ['$Typesetter'],
    js_font_paint: function (symbol, pixels, box, out) {
        const { text, leftwards } = Typesetter.piece(symbol);
        const [left, top, width, height] = HEAP32.subarray(box / 4, box / 4 + 4);
        Object.assign(Typesetter.context.canvas, { width, height }); /* Which clears it. */
        const context = Typesetter.prepare(pixels, leftwards);
        context.fillText(text, -left, -top);
        const image = context.getImageData(0, 0, width, height).data;
        /* Over black, and keeping its alpha. */
        const overBlack = (value, i) => (i % 4 === 3 ? value : (value * image[i | 3]) / 255);
        HEAPU8.set(image.map(overBlack), out);
    },
});
