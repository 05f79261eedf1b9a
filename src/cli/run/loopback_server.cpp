#include <httplib.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "cli/run/watch.hpp"

namespace riposte::cli {
namespace {

/// Another site's page can reach this port through a DNS name of its own, but cannot hide that name.
bool addressed_to_loopback(const httplib::Request& request) {
  const std::string host = request.get_header_value("Host");
  const std::string name = host.substr(0, host.find(':'));
  return name == "127.0.0.1" || name == "localhost";
}

/// The status with which to refuse a request, or 0. Nothing here takes a body, so none is ever read.
int refusal_of(const httplib::Request& request, bool found) {
  if (!addressed_to_loopback(request)) return 403;
  if (request.method != "GET" && request.method != "HEAD") return 405;
  const std::string length = request.get_header_value("Content-Length");
  if (request.has_header("Transfer-Encoding") || (!length.empty() && length != "0")) return 413;
  return found ? 0 : 404;
}

/// cpp-httplib cuts the response by these after the handler returns, and older versions do so without checking them.
httplib::Ranges& ranges_of(const httplib::Request& request) {
  return const_cast<httplib::Ranges&>(request.ranges);  // NOLINT(cppcoreguidelines-pro-type-const-cast)
}

/// Leaves one range that lies within the body, or none, and gives the status. Several ranges get the whole body.
int settle_range(httplib::Ranges& ranges, std::size_t size) {
  const httplib::Ranges asked = std::exchange(ranges, {});
  if (asked.size() != 1) return 200;
  using Offset = httplib::Range::first_type;
  const Offset end = static_cast<Offset>(size) - 1;
  const auto [from, to] = asked.front();
  // -1 stands for a side that is left out: "-5" is the last five bytes.
  const Offset first = from >= 0 ? from : std::max<Offset>(end + 1 - to, 0);
  const Offset last = from >= 0 && to >= 0 ? std::min(to, end) : end;
  if (first > last) return 416;
  ranges.emplace_back(first, last);
  return 206;
}

}  // namespace

struct LoopbackServer::Parts {
  struct Resource {
    std::string content_type;
    std::string body;
  };

  void answer(const httplib::Request& request, httplib::Response& response) {
    std::shared_ptr<const Resource> resource;
    {
      const std::lock_guard<std::mutex> lock(mutex);
      if (const auto found = resources.find(request.path); found != resources.end()) resource = found->second;
    }
    if (const int status = refusal_of(request, resource != nullptr); status != 0) {
      ranges_of(request).clear();
      response.status = status;
      if (status == 405) response.set_header("Allow", "GET, HEAD");
      return;
    }
    response.status = settle_range(ranges_of(request), resource->body.size());
    if (response.status == 416) {
      response.set_header("Content-Range", "bytes */" + std::to_string(resource->body.size()));
      return;
    }
    response.set_header("Cache-Control", "no-store");
    response.set_header("X-Content-Type-Options", "nosniff");
    // With a length, the body is sent as it is. Compressing a long match would take longer than playing it.
    // NOLINTNEXTLINE(readability-redundant-string-cstr): older versions of cpp-httplib take only a C string
    response.set_content_provider(resource->body.size(), resource->content_type.c_str(),
                                  [resource](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                                    const std::string& body = resource->body;
                                    return offset < body.size() &&
                                           sink.write(body.data() + offset, std::min(length, body.size() - offset));
                                  });
  }

  httplib::Server server;
  std::thread thread;
  std::mutex mutex;
  std::map<std::string, std::shared_ptr<const Resource>> resources;
};

LoopbackServer::LoopbackServer() : parts_(std::make_unique<Parts>()) {}

LoopbackServer::~LoopbackServer() {
  if (!parts_->thread.joinable()) return;
  parts_->server.stop();
  parts_->thread.join();
}

void LoopbackServer::publish(const std::string& path, const std::string& content_type, std::string body) {
  auto resource = std::make_shared<const Parts::Resource>(Parts::Resource{content_type, std::move(body)});
  const std::lock_guard<std::mutex> lock(parts_->mutex);
  parts_->resources[path] = std::move(resource);
}

std::optional<std::int32_t> LoopbackServer::listen(std::int32_t port) {
  httplib::Server& server = parts_->server;
  // This handler runs before a body would be read.
  server.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
    parts_->answer(request, response);
    return httplib::Server::HandlerResponse::Handled;
  });
  // An open page would otherwise keep one of the few threads to itself.
  server.set_keep_alive_max_count(1);
  // Not 0, which newer versions take to mean no limit.
  server.set_payload_max_length(1);
  // The library's own options let two servers share a port, and the page would then switch between them.
  server.set_socket_options([]([[maybe_unused]] socket_t socket) {
#ifndef _WIN32
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
  });
  const int bound = port == 0                                ? server.bind_to_any_port("127.0.0.1")
                    : server.bind_to_port("127.0.0.1", port) ? port
                                                             : -1;
  if (bound <= 0) return {};
  parts_->thread = std::thread([&server] { server.listen_after_bind(); });
  // Until it runs, `stop` would not reach it.
  while (!server.is_running()) std::this_thread::yield();
  return bound;
}

}  // namespace riposte::cli
