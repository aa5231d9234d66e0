; The Windows setup program. build.py defines VERSION, BUNDLE, ICON, TARGET and COMPRESSOR.
Unicode true
SetCompressor ${COMPRESSOR}
RequestExecutionLevel admin
ManifestDPIAware true

!include MUI2.nsh
!include x64.nsh

!define NAME "QC Desktop"
!define GUI_EXECUTABLE "$INSTDIR\qc-desktop-window.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"

Name "${NAME}"
OutFile "${TARGET}"
InstallDir "$PROGRAMFILES64\${NAME}"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Aborts if PROGRAM is running: Windows denies write access to a running executable.
!macro RequireClosed PROGRAM
  ${If} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${If} ${Errors}
      Abort "${NAME} is running. Close it and try again."
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

; Deletes only installed files, never $INSTDIR recursively: it may contain a workspace.
!macro RemoveProgram
  SetRegView 64
  SetShellVarContext all
  !insertmacro RequireClosed "${GUI_EXECUTABLE}"
  !insertmacro RequireClosed "$INSTDIR\qc-desktop.exe"
  Delete "${GUI_EXECUTABLE}"
  Delete "$INSTDIR\qc-desktop.exe"
  Delete "$INSTDIR\NOTICES.txt"
  RMDir /r "$INSTDIR\_internal"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "${NAME} needs 64-bit Windows." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GUI_EXECUTABLE}"
  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayIcon "${GUI_EXECUTABLE}"
  WriteRegStr HKLM "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKLM "${UNINSTALL_KEY}"
SectionEnd
