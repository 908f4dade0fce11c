# frozen_string_literal: true

require_relative "../command"

module Amidakuji
  module CLI
    # amidakuji serve
    class ServeCommand < Command
      USAGE = "serve [--host ADDRESS] [--port N] [--dir DIR]"
      SUMMARY = "Host rooms, where everyone picks a line and adds rungs from their phone."
      EXAMPLES = ["serve", "serve --host 0.0.0.0"].freeze
      FLAGS = { "Options" => %i[host port dir] }.freeze

      EVERY_ADDRESS = %w[0.0.0.0 ::].freeze
      NO_PUMA = "serve needs Puma: run gem install puma, or add puma to your Gemfile"
      # More threads would only queue for the folder's lock. Puma 5 ignores the limit on length, and
      # stores a long body before the application can refuse it.
      SETTINGS = { environment: "production", max_threads: 4, http_content_length_limit: 1 << 20 }.freeze

      private

      def host = options.fetch(:host, "127.0.0.1")
      def dir = options.fetch(:dir, "amidakuji-rooms")

      def run
        options.at_most_arguments(0)
        load_puma
        server = new_server
        port = listen(server, options.fetch(:port, 9292))
        console.puts(*invitation(port), "The rooms are kept in #{dir}. Ctrl-C stops, and loses nothing.")
        console.flush
        server.run.join
      end

      def load_puma
        require "puma"
        require "puma/server"
      rescue LoadError
        raise UsageError, NO_PUMA
      end

      def new_server
        require_relative "../../web"
        events = Puma::Events.stdio if Puma::Events.respond_to?(:stdio) # Only Puma 5 needs one.
        Puma::Server.new(without_keep_alive(Web.new(dir:)), events, SETTINGS.dup)
      rescue SystemCallError => e
        raise UsageError, "#{dir} cannot hold the rooms: #{TextFile.reason(e)}"
      end

      # A thread of Puma's waits for more on a connection that is kept alive, while other phones queue.
      def without_keep_alive(web) = ->(env) { web.call(env.merge!("HTTP_CONNECTION" => "close")) }

      # Gives the port, which the system chooses if it is 0.
      def listen(server, port)
        raise UsageError, "--port is #{port}, but it must be from 0 to 65535" unless (0..65_535).cover?(port)

        server.add_tcp_listener(host, port)
        server.connected_ports.first
      rescue Errno::EADDRINUSE
        raise UsageError, "port #{port} is in use: choose another with --port"
      rescue SocketError, Errno::EADDRNOTAVAIL
        raise UsageError, "--host is #{host.inspect}, which is no address of this computer"
      end

      def invitation(port)
        links = addresses.map { |address| "http://#{address.include?(":") ? "[#{address}]" : address}:#{port}/" }
        advice = if host.match?(/\A(?:127\.|::1\z|localhost\z)/)
                   "Only this computer can reach it. To let phones on your network in, add --host 0.0.0.0."
                 else
                   "Phones must be on the same network, and anyone on it can make a room."
                 end
        ["Open #{links.join(" or ")} to make a room.", advice]
      end

      # A room's link has the address at which the host opened it, so that must be one that phones reach.
      def addresses
        return [host] unless EVERY_ADDRESS.include?(host)

        found = Socket.ip_address_list.select(&:ipv4?).reject(&:ipv4_loopback?).map(&:ip_address)
        found.empty? ? ["127.0.0.1"] : found
      end
    end
  end
end
