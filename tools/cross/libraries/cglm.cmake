cross_borrow_headers(cglm cglm.h)
