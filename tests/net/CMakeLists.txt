foreach(name cipher crowd gate identity messages noise noise_vectors world_pack)
  blupi_test(${name} blupi_lab)
endforeach()
