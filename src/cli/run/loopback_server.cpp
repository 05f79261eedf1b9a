#include <httplib.h>

#include <map>
#include <mutex>
#include <thread>

#include "cli/run/watch.hpp"

namespace riposte::cli {
namespace {

/// Another site's page can reach this port through a DNS name of its own, but cannot hide that name.
bool addressed_to_loopback(const httplib::Request& request) {
  const std::string host = request.get_header_value("Host");
  const std::string name = host.substr(0, host.find(':'));
  return name == "127.0.0.1" || name == "localhost";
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
    response.status = !addressed_to_loopback(request) ? 403 : resource ? 200 : 404;
    if (response.status != 200) return;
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
  server.Get(".*", [this](const httplib::Request& request, httplib::Response& response) {
    parts_->answer(request, response);
  });
  // An open page would otherwise keep one of the few threads to itself.
  server.set_keep_alive_max_count(1);
  server.set_payload_max_length(0);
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
