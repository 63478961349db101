#include "serve/server.h"

#include <fmt/format.h>
#include <httplib.h>

#include <functional>
#include <thread>

#include "genelace/common.h"
#include "genelace/pages.h"
#include "serve/routes.h"

namespace genelace {
namespace {

using httplib::Request;
using httplib::Response;

constexpr size_t kMaxListBytes = size_t{1} << 20U;
constexpr size_t kMaxBodyBytes = size_t{32} << 20U;
constexpr int kUsualPort = 8765;

/// A page from elsewhere can reach this server only under a name of its own, which an address never is.
bool is_own_host(const std::string& header, const std::string& listening_as) {
  const bool is_ipv6 = header.starts_with('[');
  const std::string name =
      is_ipv6 ? header.substr(1, header.find(']') - 1) : header.substr(0, header.find(':'));
  if (is_any_of(name, {"localhost", "127.0.0.1", "::1", listening_as})) return true;
  in6_addr address{};
  return is_any_of(listening_as, {"0.0.0.0", "::"}) &&
         inet_pton(is_ipv6 ? AF_INET6 : AF_INET, name.c_str(), &address) == 1;
}

void refuse(Response& response, int status, const std::string& cause) {
  response.status = status;
  response.set_content(cause, "text/plain; charset=utf-8");
}

/// Through a provider, because the library would spend far longer compressing a body than loopback takes to
/// send it.
void send(Response& response, std::string body, const char* type) {
  const size_t size = body.size();
  response.set_content_provider(size, type,
                                [body = std::move(body)](size_t, size_t, httplib::DataSink& sink) {
                                  return sink.write(body.data(), body.size());
                                });
}

/// Runs before any body is read.
httplib::Server::HandlerResponse guard(const Request& request, Response& response, const std::string& host) {
  // Only a stated length can be held to the limit.
  const bool is_unmeasured = request.has_header("Transfer-Encoding") ||
                             request.has_header("Content-Encoding") ||
                             (request.method == "POST" && !request.has_header("Content-Length"));
  if (!is_own_host(request.get_header_value("Host"), host)) {
    refuse(response, 403, "This server answers only to its own address.");
  } else if (is_unmeasured || request.has_header("Range") ||
             !is_any_of(request.method, {"GET", "HEAD", "POST"})) {
    refuse(response, 400, "This server takes only plain requests.");
  } else {
    return httplib::Server::HandlerResponse::Unhandled;
  }
  return httplib::Server::HandlerResponse::Handled;
}

const char* type_of(const std::string& route) {
  if (route.ends_with(".tsv")) return "text/tab-separated-values; charset=utf-8";
  return route.ends_with(".graphml") ? "application/graphml+xml" : "application/json";
}

/// With a pool of threads, a few idle connections would keep everyone else waiting.
class ThreadForEach : public httplib::TaskQueue {
 public:
  using Accepted =
      decltype(std::declval<TaskQueue>().enqueue({}));  // Newer releases of the library want a bool.

  Accepted enqueue(std::function<void()> serve_connection) override {
    try {
      std::thread(serve_connection).detach();
    } catch (const std::system_error&) {
      serve_connection();
    }
    return static_cast<Accepted>(true);  // NOLINT(readability-avoid-return-with-void-value)
  }

  void shutdown() override {}
};

void add_routes(httplib::Server& server, const LoadedResult& result) {
  const auto add_page = [&](const char* path, std::string body, const char* type) {
    server.Get(path, [body = std::move(body), type](const Request&, Response& response) {
      send(response, body, type);
    });
  };
  add_page("/", explorer_page(), "text/html; charset=utf-8");
  add_page(R"(/explorer\.js)", std::string(explorer_script()), "text/javascript; charset=utf-8");
  if (!result.report.empty()) add_page(R"(/report\.html)", result.report, "text/html; charset=utf-8");
  for (const auto& route : routes()) {
    const auto handle = [&result, route](const Request& request, Response& response) {
      Question question{request.params};
      const bool is_table = question["body"] == "table";
      if (!is_table && request.body.size() > kMaxListBytes) {
        response.status = 413;
        return;
      }
      if (!request.body.empty()) question.parameters.emplace(is_table ? "table" : "genes", request.body);
      try {
        send(response, route.second(result, question), type_of(route.first));
      } catch (const Error& error) {
        refuse(response, 404, error.what());
      }
    };
    server.Get("/api/" + route.first, handle).Post("/api/" + route.first, handle);
  }
}

}  // namespace

void serve(const LoadedResult& result, const ServerOptions& options,
           const std::function<void(const std::string&)>& announce) {
  httplib::Server server;
  server.new_task_queue = [] { return new ThreadForEach; };
  server.set_payload_max_length(kMaxBodyBytes).set_keep_alive_max_count(1).set_tcp_nodelay(true);
  server.set_default_headers({{"X-Content-Type-Options", "nosniff"},
                              {"Content-Security-Policy", "frame-ancestors 'none'"},
                              {"Cross-Origin-Resource-Policy", "same-origin"},
                              {"Cache-Control", "no-store"}});
  // The library's default would let a second server share the port.
  server.set_socket_options([](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  server.set_pre_routing_handler(
      [&](const Request& request, Response& response) { return guard(request, response, options.host); });
  server.set_error_handler([](const Request&, Response& response) {
    if (response.status == 413) {
      refuse(response, 413, "A list may have 1 MiB and a table 32 MiB as text/plain, or 8 KiB as a form.");
    }
  });
  add_routes(server, result);

  int port = options.port.value_or(kUsualPort);
  if (port == 0 || !server.bind_to_port(options.host, port)) {
    port = options.port.value_or(0) == 0 ? server.bind_to_any_port(options.host) : -1;
  }
  if (port < 0) {
    throw Error(
        fmt::format("cannot listen on port {} of {}, which may be in use; choose another --port or --host",
                    options.port.value_or(kUsualPort), in_quotes(options.host)));
  }
  const bool is_ipv6 = options.host.find(':') != std::string::npos;
  announce(fmt::format("http://{}:{}/", is_ipv6 ? '[' + options.host + ']' : options.host, port));
  server.listen_after_bind();
}

}  // namespace genelace
