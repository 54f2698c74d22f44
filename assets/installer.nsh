; Included in the Windows installer by electron-builder.yml.

!macro customHeader
  ; electron-builder has no Spanish for this text. Setting it a second time is warning 6030.
  !pragma warning push
  !pragma warning disable 6030
  LangString appClosing 3082 "Cerrando ${PRODUCT_NAME}…"
  !pragma warning pop
!macroend

!macro customInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "${PRODUCT_NAME} necesita Windows 10 o posterior." /SD IDOK
    Quit
  ${EndIf}
!macroend
