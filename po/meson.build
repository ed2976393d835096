i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: [
    '--add-location=file',
    '--flag=cli_refuse:2:c-format',
    '--flag=cli_tell:2:c-format',
  ],
)
