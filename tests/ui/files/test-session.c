/* Runs the real program, and ends its session in every way. The desktop portal is a mock: every
 * version of GTK can inhibit logout through it, and the newer ones know no other way. */

#include "config.h"

#include "ui/dialogs.h"

#include <signal.h>

#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define REQUEST_PATH PORTAL_PATH "/request/mock"
#define INHIBIT "org.freedesktop.portal.Inhibit"

/* The portal's state for a session that is about to end. */
#define QUERY_END 2

static const char interfaces[] =
    "<node><interface name='" INHIBIT "'>"
    "  <method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='a{sv}'/>"
    "    <arg type='o' direction='out'/></method>"
    "  <method name='CreateMonitor'><arg type='s'/><arg type='a{sv}'/>"
    "    <arg type='o' direction='out'/></method>"
    "  <method name='QueryEndResponse'><arg type='o'/></method>"
    "  <property name='version' type='u' access='read'/>"
    "</interface><interface name='org.freedesktop.portal.Request'>"
    "  <method name='Close'/>"
    "</interface></node>";

static GDBusConnection *bus;
static char session_path[200];
static guint32 inhibited;
static int n_responses;

static void
note_session (const char *sender, GVariant *parameters)
{
  g_autoptr (GVariant) options = g_variant_get_child_value (parameters, 1);
  g_autofree char *name = g_strdelimit (g_strdup (sender + 1), ".", '_');
  const char *token;

  g_assert_true (g_variant_lookup (options, "session_handle_token", "&s", &token));
  g_snprintf (session_path, sizeof session_path, PORTAL_PATH "/session/%s/%s", name, token);
}

static void
on_call (GDBusConnection *connection,
         const char *sender,
         const char *path,
         const char *interface,
         const char *method,
         GVariant *parameters,
         GDBusMethodInvocation *invocation,
         gpointer user_data)
{
  gboolean has_reply = g_dbus_method_invocation_get_method_info (invocation)->out_args != NULL &&
                       g_dbus_method_invocation_get_method_info (invocation)->out_args[0] != NULL;

  if (g_str_equal (method, "CreateMonitor"))
    note_session (sender, parameters);
  if (g_str_equal (method, "Inhibit"))
    g_variant_get_child (parameters, 1, "u", &inhibited);
  if (g_str_equal (method, "Close"))
    inhibited = 0;
  n_responses += g_str_equal (method, "QueryEndResponse");
  g_dbus_method_invocation_return_value (invocation,
                                         has_reply ? g_variant_new ("(o)", REQUEST_PATH) : NULL);
}

static GVariant *
get_version (GDBusConnection *connection,
             const char *sender,
             const char *path,
             const char *interface,
             const char *property,
             GError **error,
             gpointer user_data)
{
  return g_variant_new_uint32 (3);
}

static void
start_portal (void)
{
  static const GDBusInterfaceVTable table = { on_call, get_version };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interfaces, NULL);

  bus = g_application_get_dbus_connection (G_APPLICATION (the_application ()));
  g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[0], &table, NULL, NULL,
                                     NULL);
  g_dbus_connection_register_object (bus, REQUEST_PATH, node->interfaces[1], &table, NULL, NULL,
                                     NULL);
  g_bus_own_name_on_connection (bus, "org.freedesktop.portal.Desktop", G_BUS_NAME_OWNER_FLAGS_NONE,
                                NULL, NULL, NULL, NULL);
}

static void
ask_to_end (void)
{
  g_dbus_connection_emit_signal (
      bus, NULL, PORTAL_PATH, INHIBIT, "StateChanged",
      g_variant_new_parsed ("(%o, {'screensaver-active': <false>, 'session-state': <%u>})",
                            session_path, QUERY_END),
      NULL);
}

static gboolean
has_output (const char *command_line)
{
  g_autofree char *output = run_tool (command_line);

  return output[0] != '\0';
}

static gboolean
has_draft (void)
{
  return has_output ("sh -c 'find ~ -name board.chequer 2>/dev/null; :'");
}

/* Returns as soon as the program has made an edit, well before it would write a draft. */
static GSubprocess *
start_and_edit (void)
{
  /* Newer GTK looks only for a portal that the bus can start, unless it is told to use any. */
  GSubprocess *program =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "env", "GDK_DEBUG=portals",
                        g_getenv ("CHEQUER"), write_file ("porch.txt", "AB\nBA\n"), NULL);

  inhibited = 0;
  wait_until (has_output ("sh -c 'xdotool getactivewindow getwindowname 2>&1 | grep porch; :'"));
  g_assert_true (has_output ("sh -c 'xdotool search --class ^" APP_ID "$; :'"));
  g_assert_cmpuint (inhibited, ==, 0);
  g_free (run_tool ("xdotool key c"));
  wait_until (inhibited == GTK_APPLICATION_INHIBIT_LOGOUT);
  return program;
}

static void
assert_recovers (GSubprocess *program)
{
  wait_until (g_subprocess_get_identifier (program) == NULL);
  g_assert_true (file_is (scratch_path ("porch.txt"), "AB\nBA\n"));

  g_application_activate (G_APPLICATION (the_application ()));
  adopt_window (gtk_application_get_windows (the_application ())->data);
  wait_until (board_is ("CB/BA") && is_modified () && window_says ("recovered"));
  press ("ctrl+s");
  wait_until (file_is (scratch_path ("porch.txt"), "CB\nBA\n") && !has_draft ());
  driver_close_windows ();
}

static void
test_signals (void)
{
  static const int signals[] = { SIGTERM, SIGHUP };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      g_autoptr (GSubprocess) program = NULL;

      signal (signals[i], SIG_DFL); /* the program would inherit that it is ignored */
      program = start_and_edit ();
      g_subprocess_send_signal (program, signals[i]);
      assert_recovers (program);
    }
}

/* Whoever asks may kill the program as soon as it has answered. */
static void
test_query (void)
{
  g_autoptr (GSubprocess) program = start_and_edit ();

  ask_to_end ();
  wait_until (n_responses > 0);
  g_subprocess_force_exit (program);
  assert_recovers (program);
}

static void
test_inhibit_and_end (void)
{
  g_autoptr (GSubprocess) program = start_and_edit ();

  g_free (run_tool ("xdotool key ctrl+z"));
  wait_until (inhibited == 0);
  g_free (run_tool ("xdotool key ctrl+shift+z"));
  wait_until (inhibited != 0);

  g_subprocess_send_signal (program, SIGTERM);
  assert_recovers (program);
}

static void
test_crash (void)
{
  g_autoptr (GSubprocess) program = start_and_edit ();

  wait_until (has_draft ());
  g_subprocess_force_exit (program);
  assert_recovers (program);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  start_portal ();
  driver_add ("/session/signals", test_signals);
  driver_add ("/session/query", test_query);
  driver_add ("/session/inhibit-and-end", test_inhibit_and_end);
  driver_add ("/session/crash", test_crash);
  return g_test_run ();
}
