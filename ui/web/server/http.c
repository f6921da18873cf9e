#include "ui/web/server/http.h"

#include "src/common/error.h"
#include "ui/web/server/logic/limits.h"
#include "ui/web/server/origin.h"
#include "ui/web/server/responses.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <netinet/in.h>

struct Http {
    GSource source;
    struct MHD_Daemon *daemon;
    Door *door;
    Site *site;
    GQueue slowed; /* of HttpRequest */
    LoadedFunc loaded;
    gpointer data;
};

struct HttpRequest {
    Http *http;
    struct MHD_Connection *connection;
    char *address;
    GByteArray *body;
    Response response; /* its content is NULL until there is one */
    gboolean suspended;
    guint delay; /* while it is slowed */
};

static void resume(HttpRequest *request)
{
    if (!request->suspended)
        return;
    request->suspended = FALSE;
    MHD_resume_connection(request->connection);
    /* Nothing shows on the epoll descriptor until libmicrohttpd has run again. */
    if (!g_source_is_destroyed(&request->http->source))
        g_source_set_ready_time(&request->http->source, 0);
}

static gboolean on_delay_over(gpointer data)
{
    HttpRequest *request = data;
    g_clear_handle_id(&request->delay, g_source_remove);
    g_queue_remove(&request->http->slowed, request);
    resume(request);
    return G_SOURCE_REMOVE;
}

/* A refusal costs as much as an answer, so a flood is stopped by making it wait for its refusals.
 */
void http_respond(HttpRequest *request, Status status, GBytes *body)
{
    request->response = response_bytes(status, body);
    if (status == STATUS_SLOW) {
        request->delay = g_timeout_add(SLOW_DOWN_MS, on_delay_over, request);
        g_queue_push_tail(&request->http->slowed, request);
    } else {
        resume(request);
    }
}

static GInetAddress *host_of(const void *native)
{
    const struct sockaddr *address = native;
    g_autoptr(GSocketAddress) parsed = g_socket_address_new_from_native(
        (gpointer)native,
        address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6));
    return g_object_ref(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(parsed)));
}

static GInetAddress *arrived_at(struct MHD_Connection *connection)
{
    struct sockaddr_storage native = {.ss_family = AF_INET};
    socklen_t size = sizeof native;
    getsockname(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                (struct sockaddr *)&native, &size);
    return host_of(&native);
}

static GInetAddress *came_from(struct MHD_Connection *connection)
{
    return host_of(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

static gboolean is_for_us(struct MHD_Connection *connection, gboolean posts)
{
    g_autoptr(GInetAddress) own = arrived_at(connection);
    const char *host = request_header(connection, MHD_HTTP_HEADER_HOST);
    const char *origin = request_header(connection, MHD_HTTP_HEADER_ORIGIN);
    return origin_host_is_own(host, own) && (origin_matches(origin, host) || (!origin && !posts));
}

/* From the headers alone: why the request is refused, or 0. */
static guint objection(struct MHD_Connection *connection, const char *method, const char *path)
{
    gboolean posts = g_str_equal(method, MHD_HTTP_METHOD_POST);
    const char *length = request_header(connection, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (!is_for_us(connection, posts))
        return MHD_HTTP_FORBIDDEN;
    if (posts ? !g_str_equal(path, "/hello") && !g_str_equal(path, "/sealed")
              : !g_str_equal(method, MHD_HTTP_METHOD_GET) &&
                    !g_str_equal(method, MHD_HTTP_METHOD_HEAD))
        return MHD_HTTP_METHOD_NOT_ALLOWED;
    if (request_header(connection, MHD_HTTP_HEADER_TRANSFER_ENCODING))
        return MHD_HTTP_LENGTH_REQUIRED;
    if (length && !g_ascii_string_to_unsigned(length, 10, 0, MAX_REQUEST_BODY, NULL, NULL))
        return MHD_HTTP_CONTENT_TOO_LARGE;
    return 0;
}

static gboolean is_within_rate(HttpRequest *request, gsize size)
{
    gboolean within = door_may_serve(request->http->door, request->address, size);
    if (!within)
        http_respond(request, STATUS_SLOW, NULL);
    return within;
}

static Response refusal(const HttpRequest *request, guint status)
{
    if (status != MHD_HTTP_FORBIDDEN)
        return response_bytes(status, NULL);
    const char *accepted = request_header(request->connection, MHD_HTTP_HEADER_ACCEPT_LANGUAGE);
    const SiteFile *advice = site_wrong_address(request->http->site, accepted);
    return (Response){status, response_file(advice, request->connection).content};
}

static HttpRequest *begin(Http *http, struct MHD_Connection *connection, const char *method,
                          const char *path)
{
    g_autoptr(GInetAddress) theirs = came_from(connection);
    HttpRequest *request = g_new(HttpRequest, 1);
    *request =
        (HttpRequest){http, connection, g_inet_address_to_string(theirs), g_byte_array_new()};
    guint status = objection(connection, method, path);
    if (status && is_within_rate(request, 0))
        request->response = refusal(request, status);
    return request;
}

static void serve_file(HttpRequest *request, const char *path)
{
    Http *http = request->http;
    const SiteFile *file = site_find(
        http->site, path, request_header(request->connection, MHD_HTTP_HEADER_ACCEPT_LANGUAGE));
    if (!is_within_rate(request, file ? g_bytes_get_size(file->plain) : 0))
        return;
    request->response =
        file ? response_file(file, request->connection) : response_bytes(MHD_HTTP_NOT_FOUND, NULL);
    if (g_str_equal(path, "/")) {
        g_autoptr(GInetAddress) own = arrived_at(request->connection);
        g_autoptr(GInetAddress) theirs = came_from(request->connection);
        http->loaded(g_inet_address_equal(own, theirs), http->data);
    }
}

static void route(HttpRequest *request, const char *method, const char *path)
{
    g_autoptr(GBytes) body = g_bytes_new(request->body->data, request->body->len);
    if (g_str_equal(method, MHD_HTTP_METHOD_POST))
        (g_str_equal(path, "/hello") ? door_hello : door_sealed)(request->http->door, request,
                                                                 request->address, body);
    else
        serve_file(request, path);
}

/* Called for the headers, for each piece of the body, at its end, and again after a suspension. */
static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **state)
{
    HttpRequest *request = *state;
    if (!request) {
        *state = request = begin(data, connection, method, path);
        if (!request->response.content)
            return MHD_YES;
    } else if (*piece_size > 0) {
        if (request->body->len + *piece_size > MAX_REQUEST_BODY)
            return MHD_NO;
        g_byte_array_append(request->body, (const guint8 *)piece, (guint)*piece_size);
        *piece_size = 0;
        return MHD_YES;
    } else if (!request->response.content) {
        route(request, method, path);
    }

    if (request->response.content && !request->delay)
        return MHD_queue_response(connection, request->response.status, request->response.content);
    request->suspended = TRUE;
    MHD_suspend_connection(connection);
    return MHD_YES;
}

static void on_completed(void *data, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why)
{
    HttpRequest *request = g_steal_pointer(state);
    if (!request)
        return;
    if (request->response.content)
        MHD_destroy_response(request->response.content);
    g_byte_array_unref(request->body);
    g_free(request->address);
    g_free(request);
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    const Http *http = (Http *)source;
    g_source_set_ready_time(source, -1);
    MHD_run(http->daemon);
    MHD_UNSIGNED_LONG_LONG wait;
    if (g_source_get_ready_time(source) < 0 && MHD_get_timeout(http->daemon, &wait) == MHD_YES)
        g_source_set_ready_time(source,
                                g_get_monotonic_time() + (gint64)wait * G_TIME_SPAN_MILLISECOND);
    return G_SOURCE_CONTINUE;
}

static struct MHD_Daemon *start_daemon(Http *http, GSocket *listener)
{
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, fcntl(g_socket_get_fd(listener), F_DUPFD_CLOEXEC, 0)},
        {MHD_OPTION_CONNECTION_LIMIT, MAX_CONNECTIONS},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, MAX_CONNECTIONS_PER_ADDRESS},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, MAX_CONNECTION_MEMORY},
        {MHD_OPTION_CONNECTION_TIMEOUT, CONNECTION_TIMEOUT_MS / 1000},
        {MHD_OPTION_END},
    };
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request,
                            http, MHD_OPTION_ARRAY, options, MHD_OPTION_NOTIFY_COMPLETED,
                            on_completed, NULL, MHD_OPTION_END);
}

Http *http_new(GSocket *listener, Door *door, LoadedFunc loaded, gpointer data, GError **error)
{
    static const GSourceFuncs functions = {.dispatch = dispatch};
    Http *http = (Http *)g_source_new((GSourceFuncs *)&functions, sizeof(Http));
    http->daemon = start_daemon(http, listener);
    if (!http->daemon) {
        error_set(error, PARLOUR_ERROR_FAILED, "%s%s", _("Cannot listen for guests: "),
                  g_strerror(errno));
        g_source_unref(&http->source);
        return NULL;
    }
    http->door = door;
    http->site = site_new();
    http->loaded = loaded;
    http->data = data;
    g_source_add_unix_fd(&http->source,
                         MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                         G_IO_IN);
    g_source_attach(&http->source, NULL);
    return http;
}

void http_stop(Http *http)
{
    g_source_destroy(&http->source);
}

void http_free(Http *http)
{
    while (http->slowed.head)
        on_delay_over(http->slowed.head->data);
    MHD_stop_daemon(http->daemon);
    site_free(http->site);
    g_source_unref(&http->source);
}
