cross_borrow_headers(stb stb_image.h)
