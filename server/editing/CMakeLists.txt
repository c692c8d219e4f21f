add_library(blupi_drafts STATIC
  draft.c draft_folder.c draft_journal_record.c draft_source.c draft_worker.c file_name.c journal.c
  library.c)
target_link_libraries(blupi_drafts PUBLIC blupi_editing blupi_protocol)
